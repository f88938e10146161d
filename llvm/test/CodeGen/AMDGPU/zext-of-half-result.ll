; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx90a -llc-arg=-verify-machineinstrs %s

; Each half comes from an instruction that keeps the high bits of its register.

define i32 @min3(half %a, half %b, half %c) {
  %l = call nnan nsz half @llvm.minnum.f16(half %a, half %b)
  %m = call nnan half @llvm.minnum.f16(half %l, half %c)
  %i = bitcast half %m to i16
  %r = zext i16 %i to i32
  ret i32 %r
}

define i32 @clamp(half %a, half %b, half %c) {
  %h = call half @llvm.fma.f16(half %a, half %b, half %c)
  %l = call half @llvm.maxnum.f16(half %h, half 0.0)
  %m = call half @llvm.minnum.f16(half %l, half 1.0)
  %i = bitcast half %m to i16
  %r = zext i16 %i to i32
  ret i32 %r
}

define i32 @canonical(half %a, half %b, half %c) {
  %h = call half @llvm.fma.f16(half %a, half %b, half %c)
  %m = call half @llvm.canonicalize.f16(half %h)
  %i = bitcast half %m to i16
  %r = zext i16 %i to i32
  ret i32 %r
}

define amdgpu_ps float @median_of_min_and_max(i32 %x, i32 %y, i32 %z) {
  %xi = trunc i32 %x to i16
  %yi = trunc i32 %y to i16
  %zi = trunc i32 %z to i16
  %a = bitcast i16 %xi to half
  %b = bitcast i16 %yi to half
  %c = bitcast i16 %zi to half
  %mn = call nnan half @llvm.minnum.f16(half %a, half %b)
  %mx = call nnan half @llvm.maxnum.f16(half %a, half %b)
  %t = call nnan half @llvm.minnum.f16(half %mx, half %c)
  %r = call nnan half @llvm.maxnum.f16(half %mn, half %t)
  %i = bitcast half %r to i16
  %e = zext i16 %i to i32
  %f = bitcast i32 %e to float
  ret float %f
}

define amdgpu_ps float @output_modifier(i32 %x, i32 %y, i32 %z) "denormal-fp-math"="preserve-sign,preserve-sign" {
  %xi = trunc i32 %x to i16
  %yi = trunc i32 %y to i16
  %zi = trunc i32 %z to i16
  %a = bitcast i16 %xi to half
  %b = bitcast i16 %yi to half
  %c = bitcast i16 %zi to half
  %t = call nsz half @llvm.fma.f16(half %a, half %b, half %c)
  %r = fmul nsz half %t, 4.0
  %i = bitcast half %r to i16
  %e = zext i16 %i to i32
  %f = bitcast i32 %e to float
  ret float %f
}
