; RUN: llvm-wavesim -mcpu=gfx1200 -llc-arg=-global-isel -llc-arg=-verify-machineinstrs %s

; gfx12 has a scalar minimum and maximum.

define amdgpu_ps float @clamp(float inreg %x, float inreg %y) {
  %a = call float @llvm.maxnum.f32(float %x, float 0.0)
  %b = call float @llvm.minnum.f32(float %a, float 1.0)
  %c = fadd float %b, %y
  ret float %c
}

define amdgpu_ps float @median(float inreg %x, float inreg %y) {
  %a = call float @llvm.maxnum.f32(float %x, float 2.0)
  %b = call float @llvm.minnum.f32(float %a, float 4.0)
  %c = fadd float %b, %y
  ret float %c
}
