; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-verify-machineinstrs %s

; A bitcast is no instruction, so a clamp or a doubling may directly follow an
; operation on another type.

; LANE: 0x40003800 0 -> 0x3800
define half @clamp(float %a, float %b) {
  %x = fadd float %a, %b
  %i = bitcast float %x to i32
  %t = trunc i32 %i to i16
  %h = bitcast i16 %t to half
  %l = call nnan half @llvm.maxnum.f16(half %h, half 0.0)
  %m = call half @llvm.minnum.f16(half %l, half 1.0)
  ret half %m
}

; LANE: 0x4e7e0000 -> 0x40000000
define amdgpu_ps float @omod(float %a) #0 {
  %i = fptosi float %a to i32
  %x = bitcast i32 %i to float
  %r = fmul nsz float %x, 2.0
  ret float %r
}

attributes #0 = { "denormal-fp-math-f32"="preserve-sign" "no-signed-zeros-fp-math"="true" }
