; RUN: not llc -mtriple=amdgcn -amdgpu-late-structurize < %s 2>&1 | FileCheck %s

; CHECK: -amdgpu-late-structurize is not supported
; CHECK-NOT: Stack dump
define void @empty() {
  ret void
}
