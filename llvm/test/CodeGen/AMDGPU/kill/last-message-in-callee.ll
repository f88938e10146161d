; RUN: llc -mtriple=amdgcn -mcpu=gfx1030 < %s | FileCheck %s

; The wave owes the message even if the kill leaves it no lane. A guard would
; skip the call.

; CHECK-LABEL: {{^}}main:
; CHECK-NOT: s_cbranch
; CHECK: s_sendmsg sendmsg(MSG_GS_DONE

define internal amdgpu_gfx void @finish() noinline {
  call void @llvm.amdgcn.s.sendmsg(i32 3, i32 0)
  ret void
}

define amdgpu_gs void @main(i32 %x) {
  %c = icmp ugt i32 %x, 5
  call void @llvm.amdgcn.kill(i1 %c)
  call amdgpu_gfx void @finish()
  ret void
}
