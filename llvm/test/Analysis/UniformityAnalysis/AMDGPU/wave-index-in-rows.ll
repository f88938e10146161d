; RUN: opt -mtriple=amdgcn -mcpu=gfx900 -passes='print<uniformity>' -disable-output %s 2>&1 | FileCheck %s

; CHECK-LABEL: 'whole_rows'
; CHECK:       DIVERGENT: %x =
; CHECK-NOT:   DIVERGENT: %wave =
define amdgpu_kernel void @whole_rows(ptr addrspace(1) %out) "uniform-work-group-size"="true" !reqd_work_group_size !0 {
  %x = call i32 @llvm.amdgcn.workitem.id.x()
  %wave = lshr i32 %x, 6
  store i32 %wave, ptr addrspace(1) %out
  ret void
}

; The second wave has the end of one row and the start of the next.
; CHECK-LABEL: 'broken_rows'
; CHECK:       DIVERGENT: %wave =
define amdgpu_kernel void @broken_rows(ptr addrspace(1) %out) "uniform-work-group-size"="true" !reqd_work_group_size !1 {
  %x = call i32 @llvm.amdgcn.workitem.id.x()
  %wave = lshr i32 %x, 6
  store i32 %wave, ptr addrspace(1) %out
  ret void
}

; A group at the edge of the grid may have shorter rows.
; CHECK-LABEL: 'partial_groups'
; CHECK:       DIVERGENT: %wave =
define amdgpu_kernel void @partial_groups(ptr addrspace(1) %out) !reqd_work_group_size !0 {
  %x = call i32 @llvm.amdgcn.workitem.id.x()
  %wave = lshr i32 %x, 6
  store i32 %wave, ptr addrspace(1) %out
  ret void
}

!0 = !{i32 128, i32 2, i32 1}
!1 = !{i32 96, i32 2, i32 1}
