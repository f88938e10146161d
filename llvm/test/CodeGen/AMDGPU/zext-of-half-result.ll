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
