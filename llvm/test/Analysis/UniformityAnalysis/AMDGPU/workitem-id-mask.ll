; RUN: opt -mtriple=amdgcn-- -passes='print<uniformity>' -disable-output %s 2>&1 | FileCheck %s

; Clearing the low bits of the work-item id gives a uniform value only if the
; other bits of the mask are uniform.

; CHECK: {{^ +}}%wave = and
; CHECK: DIVERGENT: %some = and
define amdgpu_kernel void @masks() !reqd_work_group_size !0 {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %wave = and i32 %id, -64
  %mask = shl i32 %id, 6
  %some = and i32 %id, %mask
  ret void
}

!0 = !{i32 256, i32 1, i32 1}
