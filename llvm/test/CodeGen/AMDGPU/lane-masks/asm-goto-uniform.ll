; RUN: llc -mtriple=amdgcn -mcpu=gfx900 -verify-machineinstrs %s -o - | FileCheck %s

; The divergent branch is over before the asm goto.
; CHECK: s_or_b64 exec, exec,
; CHECK: s_cbranch_scc1 [[TAKEN:.LBB0_[0-9]+]]
; CHECK: [[TAKEN]]:

define void @after_join(ptr addrspace(1) %p, i32 %x) {
entry:
  %c = icmp eq i32 %x, 0
  br i1 %c, label %then, label %join
then:
  store volatile i32 0, ptr addrspace(1) %p
  br label %join
join:
  callbr void asm sideeffect "s_cbranch_scc1 $0", "!i"() to label %next [label %taken]
next:
  store volatile i32 1, ptr addrspace(1) %p
  ret void
taken:
  store volatile i32 2, ptr addrspace(1) %p
  ret void
}
