; What no module can hold.

; RUN: split-file %s %t
; RUN: not llc -mtriple=spirv64-unknown-unknown %t/empty.ll -o /dev/null 2>&1 | FileCheck %t/empty.ll
; RUN: %python -c "print('@g = addrspace(2) constant [65533 x i8] c\"' + 'a' * 65533 + '\"')" | cat - %t/long.ll \
; RUN:   | not llc -mtriple=spirv64-unknown-unknown -o /dev/null 2>&1 | FileCheck %t/long.ll

;--- empty.ll
; CHECK: LLVM ERROR: cannot select: an array type (in function: f): an array has at least one element
define void @f() {
  %a = alloca [0 x i32]
  ret void
}

;--- long.ll
; CHECK: LLVM ERROR: cannot select: OpConstantComposite: an instruction has at most 65535 words
define void @f() {
  ret void
}
