; RUN: llc -mtriple=amdgcn -mcpu=gfx1030 -verify-machineinstrs < %s | FileCheck %s

; The byte is part of a dword, on which the operation is done.

; CHECK: global_atomic_{{or|add}} 
define i8 @f(ptr addrspace(1) %p) {
  %v = atomicrmw or ptr addrspace(1) %p, i8 0 seq_cst
  ret i8 %v
}
