; RUN: not llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx1030 %s -o /dev/null 2>&1 | FileCheck %s

; The wave cannot jump away while the lanes in %near have work left.
; CHECK: error: {{.*}} in function dispatch {{.*}}: musttail call in divergent control flow is not supported

declare i32 @slow_path(i32)
define i32 @dispatch(i32 %x) {
top:
  %big = icmp ugt i32 %x, 100
  br i1 %big, label %far, label %near
far:
  %t = musttail call i32 @slow_path(i32 %x)
  ret i32 %t
near:
  %d = shl i32 %x, 1
  ret i32 %d
}
