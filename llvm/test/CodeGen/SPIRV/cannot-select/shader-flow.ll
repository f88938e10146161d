; Control flow that a shader cannot have.

; RUN: not llc -mtriple=spirv-unknown-vulkan-compute %s -o /dev/null 2>&1 | FileCheck %s

; CHECK: LLVM ERROR: cannot select: resume i32 0 (in function: f): a shader's control flow must be made of br and switch
define void @f(i1 %c) personality ptr @g {
  br i1 %c, label %a, label %b
a:
  ret void
b:
  resume i32 0
}

declare void @g()
