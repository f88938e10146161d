; RUN: llc -mtriple=amdgcn -mcpu=gfx1100 -verify-machineinstrs < %s | FileCheck %s

; With %p at 4 and %i at -2, the address without its constant is negative.

; CHECK: scratch_load_b32 v0, v0, off{{$}}
define i32 @odd_element(ptr addrspace(5) %p, i32 %i) {
  %j = or disjoint i32 %i, 1
  %q = getelementptr inbounds i32, ptr addrspace(5) %p, i32 %j
  %v = load i32, ptr addrspace(5) %q
  ret i32 %v
}
