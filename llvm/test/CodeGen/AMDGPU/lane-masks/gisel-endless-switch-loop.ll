; RUN: llc -mtriple=amdgcn -global-isel -verify-machineinstrs -mcpu=gfx1030 %s -o - | FileCheck %s

; The saved exec masks of nested loops stay scalar.
; CHECK: s_andn2_b32 exec_lo, exec_lo, s{{[0-9]+}}

define amdgpu_ps void @serve(ptr addrspace(1) %p) {
top:
  %v0 = load volatile i32, ptr addrspace(1) %p
  %off = icmp eq i32 %v0, 0
  br i1 %off, label %bye, label %listen
listen:
  %v = load volatile i32, ptr addrspace(1) %p
  switch i32 %v, label %listen [ i32 1, label %one
                                 i32 2, label %two ]
one:
  store volatile i32 10, ptr addrspace(1) %p
  br label %listen
two:
  store volatile i32 20, ptr addrspace(1) %p
  br label %listen
bye:
  ret void
}
