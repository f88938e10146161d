; RUN: llc -global-isel -mtriple=amdgcn-amd-amdpal -mcpu=gfx1030 -verify-machineinstrs %s -o - | FileCheck %s

; Each lane adds the %head of the round in which it left.

; CHECK-LABEL: ticket:
; CHECK:       v_readfirstlane_b32 [[S:s[0-9]+]],
; CHECK:       v_mov_b32_e32 [[V:v[0-9]+]], [[S]]
; CHECK:       s_cbranch_execnz
; CHECK:       v_add_nc_u32_e32 {{.*}}[[V]]

define amdgpu_ps void @ticket(ptr addrspace(1) %out, i32 %mine, i32 %bias) {
start:
  br label %wait
wait:
  %v = load volatile i32, ptr addrspace(1) %out
  %head = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %v)
  %later = icmp ne i32 %head, %mine
  br i1 %later, label %wait, label %served
served:
  %r = add i32 %head, %bias
  store i32 %r, ptr addrspace(1) %out
  ret void
}
