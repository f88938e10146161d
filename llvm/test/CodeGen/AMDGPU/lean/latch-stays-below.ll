; RUN: llc -mtriple=amdgcn -mcpu=gfx1030 -verify-machineinstrs < %s | FileCheck %s
; RUN: llvm-wavesim -mcpu=gfx1030 %s

; No jump leads into the loop or round it.

; CHECK-LABEL: {{^}}main:
; CHECK-NOT:   s_branch
; CHECK:       s_endpgm
define amdgpu_cs void @main(ptr addrspace(1) %out, i32 %n) {
entry:
  %limit = and i32 %n, 7
  br label %head
head:
  %i = phi i32 [ 0, %entry ], [ %next, %body ]
  %done = icmp uge i32 %i, %limit
  br i1 %done, label %end, label %body
body:
  store volatile i32 %i, ptr addrspace(1) %out
  %next = add i32 %i, 1
  br label %head
end:
  store volatile i32 %n, ptr addrspace(1) %out
  ret void
}
