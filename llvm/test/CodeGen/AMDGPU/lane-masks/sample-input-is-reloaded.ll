; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-O0 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1200 -llc-arg=-O0 -llc-arg=-verify-machineinstrs %s

; The coordinate is spilled, and its reload must include the helper lanes.

define amdgpu_ps float @reloaded(<8 x i32> inreg %image, <4 x i32> inreg %sampler, i32 %x, i32 %y) {
  %s = uitofp i32 %x to float
  %first = call float @llvm.amdgcn.image.sample.1d.f32.f32(i32 1, float %s, <8 x i32> %image, <4 x i32> %sampler, i1 false, i32 0, i32 0)
  %keep = trunc i32 %y to i1
  call void @llvm.amdgcn.kill(i1 %keep)
  %t = call float @llvm.amdgcn.image.sample.1d.f32.f32(i32 1, float %s, <8 x i32> %image, <4 x i32> %sampler, i1 false, i32 0, i32 0)
  %r = fsub float %first, %t
  ret float %r
}
