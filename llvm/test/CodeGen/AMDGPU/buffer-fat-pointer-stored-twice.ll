; RUN: llc -mtriple=amdgcn -mcpu=gfx1030 -verify-machineinstrs < %s | FileCheck %s

; Neither store dominates the other.

; CHECK-COUNT-10: buffer_store_dword
define void @f(ptr addrspace(7) %p, ptr addrspace(5) %a, ptr addrspace(5) %b, i1 %c) {
  br i1 %c, label %t, label %e
t:
  store ptr addrspace(7) %p, ptr addrspace(5) %a
  ret void
e:
  store ptr addrspace(7) %p, ptr addrspace(5) %b
  ret void
}
