; RUN: llc -mtriple=amdgcn -mcpu=gfx1030 -verify-machineinstrs < %s | FileCheck %s

; The input of init.exec.from.input may share its virtual register with other
; values. It is read before anything else runs.

; CHECK-LABEL: half_of_a_pair:
; CHECK-NEXT:  ; %bb.0:
; CHECK-NEXT:    s_bfe_u32 [[COUNT:s[0-9]+]], s1, 0x70008
; CHECK-NEXT:    s_bfm_b32 exec_lo, [[COUNT]], 0
define amdgpu_gs void @half_of_a_pair(i32 inreg %other, i32 inreg %info, i32 %x, ptr addrspace(1) %p) {
  call void @llvm.amdgcn.init.exec.from.input(i32 %info, i32 8)
  %m = mul i32 %x, 33
  %a = add i32 %m, %info
  store i32 %a, ptr addrspace(1) %p
  ret void
}

; CHECK-LABEL: counter_of_a_loop:
; CHECK-NEXT:  ; %bb.0:
; CHECK-NEXT:    s_bfe_u32 [[COUNT:s[0-9]+]], s1, 0x70008
; CHECK-NEXT:    s_bfm_b32 exec_lo, [[COUNT]], 0
define amdgpu_gs void @counter_of_a_loop(i32 inreg %other, i32 inreg %info, ptr addrspace(1) %p) {
entry:
  call void @llvm.amdgcn.init.exec.from.input(i32 %info, i32 8)
  br label %loop
loop:
  %i = phi i32 [ %info, %entry ], [ %next, %loop ]
  store volatile i32 %i, ptr addrspace(1) %p
  %next = lshr i32 %i, 1
  %again = icmp ugt i32 %next, %other
  br i1 %again, label %loop, label %end
end:
  ret void
}
