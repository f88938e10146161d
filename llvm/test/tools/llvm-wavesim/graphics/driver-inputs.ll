; Each function takes one of the things that a driver gives its shaders.
; RUN: llvm-wavesim -mcpu=gfx1030 -launches=48 %s | FileCheck %s
; CHECK-COUNT-6: right: 48 launches agree
; CHECK: verdict: right {{.*}} skipped=0

target triple = "amdgcn-mesa-mesa3d"

define amdgpu_ps float @pointer32(ptr addrspace(6) inreg %table) {
  %r = load float, ptr addrspace(6) %table
  ret float %r
}

define amdgpu_ps float @uniform_buffer(<4 x i32> inreg %buffer) {
  %r = call float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %buffer, i32 0, i32 0)
  ret float %r
}

define amdgpu_ps float @interpolate(i32 inreg %mask, float %i) {
  %r = call float @llvm.amdgcn.interp.p1(float %i, i32 0, i32 0, i32 %mask)
  ret float %r
}

define amdgpu_ps float @sample(<8 x i32> inreg %image, <4 x i32> inreg %sampler, float %u) {
  %r = call float @llvm.amdgcn.image.sample.1d.f32.f32(i32 1, float %u, <8 x i32> %image, <4 x i32> %sampler, i1 false, i32 0, i32 0)
  ret float %r
}

define amdgpu_ps float @cube_face(float %x, float %y, float %z) {
  %r = call float @llvm.amdgcn.cubeid(float %x, float %y, float %z)
  ret float %r
}

define amdgpu_ps float @subgroup_step(i32 %x) {
  %other = call i32 @llvm.amdgcn.permlanex16.i32(i32 %x, i32 %x, i32 -1, i32 -1, i1 false, i1 false)
  %r = bitcast i32 %other to float
  ret float %r
}
