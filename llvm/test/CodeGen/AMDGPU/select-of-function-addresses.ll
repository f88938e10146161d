; RUN: llc -global-isel -mtriple=amdgcn-amd-amdpal -mcpu=gfx1100 < %s | FileCheck %s

declare void @first()
declare void @second()

; CHECK-LABEL: choose:
; CHECK-NOT: v_cndmask{{.*}}@abs32
; CHECK: s_setpc_b64
define ptr @choose(i32 %x) {
  %c = icmp ult i32 %x, 8
  %f = select i1 %c, ptr @first, ptr @second
  ret ptr %f
}
