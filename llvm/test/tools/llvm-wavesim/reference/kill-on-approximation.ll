; A reciprocal and a clamp have values that a kill can depend on.
; RUN: llvm-wavesim -mcpu=gfx1030 -launches=48 %s | FileCheck %s
; CHECK: @divide: right: 48 launches agree
; CHECK: @saturate: right: 48 launches agree

target triple = "amdgcn-mesa-mesa3d"

define amdgpu_ps void @divide(i16 %n) {
  %f = uitofp i16 %n to float
  %x = fadd float %f, 1.0
  %r = call float @llvm.amdgcn.rcp.f32(float %x)
  %keep = fcmp olt float %r, 2.0
  call void @llvm.amdgcn.kill(i1 %keep)
  call void @llvm.amdgcn.exp.f32(i32 0, i32 1, float %r, float poison, float poison, float poison, i1 true, i1 true)
  ret void
}

define amdgpu_ps void @saturate(i16 %n) {
  %x = sitofp i16 %n to float
  %r = call float @llvm.amdgcn.fmed3.f32(float 0.0, float 1.0, float %x)
  %keep = fcmp ogt float %r, 0.5
  call void @llvm.amdgcn.kill(i1 %keep)
  call void @llvm.amdgcn.exp.f32(i32 0, i32 1, float %r, float poison, float poison, float poison, i1 true, i1 true)
  ret void
}
