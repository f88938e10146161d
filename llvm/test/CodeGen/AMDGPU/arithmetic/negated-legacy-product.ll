; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-global-isel -llc-arg=-verify-machineinstrs %s

; The product is +0.

; LANE: 0.0 3.0 -> 0x80000000
define float @f(float %a, float %b) {
  %m = call float @llvm.amdgcn.fmul.legacy(float %a, float %b)
  %r = fneg float %m
  ret float %r
}
