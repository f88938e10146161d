; Control flow that a shader cannot have.

; RUN: split-file %s %t
; RUN: not llc -mtriple=spirv-unknown-vulkan-compute %t/indirect.ll -o /dev/null 2>&1 | FileCheck %t/indirect.ll

;--- indirect.ll
; CHECK: LLVM ERROR: cannot select: indirectbr {{.*}} (in function: f): a shader's control flow must be made of br and switch
define void @f(ptr %to) {
  indirectbr ptr %to, [label %a, label %b]
a:
  ret void
b:
  ret void
}
