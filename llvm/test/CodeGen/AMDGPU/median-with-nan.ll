; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-verify-machineinstrs -llc-arg=-global-isel %s

; LANE: 0x7fc00000 5 1.0 -> 5.0
define float @median(float %a, i32 %i, float %c) {
  %b = sitofp i32 %i to float
  %l = call float @llvm.minnum.f32(float %a, float %b)
  %h = call float @llvm.maxnum.f32(float %a, float %b)
  %m = call float @llvm.minnum.f32(float %h, float %c)
  %r = call float @llvm.maxnum.f32(float %l, float %m)
  ret float %r
}

; LANE: 0x7fc00000 1.0 -> 4.0
define float @negated_clamp(float %a, float %b) {
  %x = fadd float %a, %b
  %m = call float @llvm.maxnum.f32(float %x, float -4.0)
  %n = call float @llvm.minnum.f32(float %m, float 0.0)
  %r = fneg float %n
  ret float %r
}
