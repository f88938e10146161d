; RUN: not llc -mtriple=amdgcn -mcpu=gfx1030 -verify-machineinstrs %s -o /dev/null 2>&1 | FileCheck %s
; RUN: not llc -O0 -global-isel -mtriple=amdgcn -mcpu=gfx1030 %s -o /dev/null 2>&1 | FileCheck %s

; CHECK: error: {{.*}} in function retry {{.*}}: asm goto in divergent control flow is not supported

define void @retry(ptr addrspace(1) %p, i32 %x) {
top:
  br label %try
try:
  callbr void asm sideeffect "s_cbranch_scc1 $0", "!i"() to label %check [label %try]
check:
  %v = load volatile i32, ptr addrspace(1) %p
  %same = icmp eq i32 %v, %x
  br i1 %same, label %try, label %bye
bye:
  ret void
}
