; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-global-isel -llc-arg=-O1 -llc-arg=-verify-machineinstrs %s

; The index of an indexed move may be folded to a constant after selection.

define amdgpu_cs float @at(<16 x float> %v) {
  %i = call i32 @llvm.amdgcn.wave.reduce.umax.i32(i32 5, i32 0)
  %e = extractelement <16 x float> %v, i32 %i
  ret float %e
}
