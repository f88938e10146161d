; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs -llc-arg=-global-isel %s

; A lane that the recursion has demoted makes no export.

define internal amdgpu_gfx void @rec(float %v, i32 %x, i32 %n) noinline convergent {
  %z = icmp eq i32 %n, 0
  br i1 %z, label %leaf, label %down
down:
  %m = sub i32 %n, 1
  call amdgpu_gfx void @rec(float %v, i32 %x, i32 %m)
  ret void
leaf:
  %c = trunc i32 %x to i1
  call void @llvm.amdgcn.wqm.demote(i1 %c)
  %d = call i32 @llvm.amdgcn.mov.dpp.i32(i32 %x, i32 177, i32 15, i32 15, i1 true)
  %w = call i32 @llvm.amdgcn.wqm.i32(i32 %d)
  %f = bitcast i32 %w to float
  call void @llvm.amdgcn.exp.f32(i32 0, i32 1, float %f, float poison, float poison, float poison, i1 true, i1 true)
  ret void
}
define amdgpu_ps void @main(float %v, i32 %x) {
  
  call amdgpu_gfx void @rec(float %v, i32 %x, i32 2)
  
  ret void
}
