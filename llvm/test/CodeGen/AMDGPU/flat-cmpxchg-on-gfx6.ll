; RUN: not llc -mtriple=amdgcn -mcpu=gfx600 -filetype=null < %s 2>&1 | FileCheck %s

; CHECK: error: {{.*}}cannot access memory through a generic pointer
define i32 @f(ptr %p, i32 %x) {
  %r = cmpxchg ptr %p, i32 0, i32 %x monotonic monotonic
  %v = extractvalue {i32,i1} %r, 0
  ret i32 %v
}
