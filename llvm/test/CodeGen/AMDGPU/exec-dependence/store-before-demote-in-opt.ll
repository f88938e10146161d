; RUN: opt -mtriple=amdgcn -O2 -S %s | FileCheck %s

; A demoted lane skips the second store, so the first is not dead.

; CHECK:      store i32 1
; CHECK-NEXT: @llvm.amdgcn.wqm.demote
; CHECK-NEXT: store i32 2

define amdgpu_ps void @main(ptr addrspace(1) %p, i1 %keep) {
  store i32 1, ptr addrspace(1) %p
  call void @llvm.amdgcn.wqm.demote(i1 %keep)
  store i32 2, ptr addrspace(1) %p
  ret void
}
