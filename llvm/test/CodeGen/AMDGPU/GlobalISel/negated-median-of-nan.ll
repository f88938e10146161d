; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-global-isel -llc-arg=-verify-machineinstrs %s

; The median is the smaller of the two numbers.

; LANE: 0x7fc00000 1.0 2.0 -> -1.0
define amdgpu_ps float @f(float %x, float %y, float %z) {
  %a = call float @llvm.amdgcn.fmed3.f32(float %x, float %y, float %z)
  %b = fneg float %a
  ret float %b
}
