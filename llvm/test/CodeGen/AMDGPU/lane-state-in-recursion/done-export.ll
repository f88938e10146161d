; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs -llc-arg=-global-isel %s
; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs -llc-arg=-O0 %s

; The recursion has made the done export, so the kill must not add a null export.

define internal amdgpu_gfx void @fin(float %v) noinline {
  call void @llvm.amdgcn.exp.f32(i32 0, i32 1, float %v, float poison, float poison, float poison, i1 true, i1 true)
  ret void
}
define internal amdgpu_gfx void @rec(float %v, i32 %n) noinline {
  %z = icmp eq i32 %n, 0
  br i1 %z, label %a, label %b
a:
  ret void
b:
  %m = lshr i32 %n, 1
  call amdgpu_gfx void @rec(float %v, i32 %m)
  %one = icmp eq i32 %n, 1
  br i1 %one, label %c, label %a
c:
  call amdgpu_gfx void @fin(float %v)
  ret void
}
define amdgpu_ps void @laterec(float %v, i32 %x) {
  call amdgpu_gfx void @rec(float %v, i32 3)
  %c = icmp ugt i32 %x, 5
  call void @llvm.amdgcn.kill(i1 %c)
  ret void
}
