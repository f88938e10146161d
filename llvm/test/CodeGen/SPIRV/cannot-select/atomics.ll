; Atomic operations that SPIR-V has no instruction for.

; RUN: split-file %s %t
; RUN: not llc -O0 -mtriple=spirv64-unknown-unknown %t/misaligned.ll -o /dev/null 2>&1 | FileCheck %t/misaligned.ll
; RUN: not llc -O0 -mtriple=spirv64-unknown-unknown %t/vector.ll -o /dev/null 2>&1 | FileCheck %t/vector.ll

;--- misaligned.ll
; CHECK: LLVM ERROR: cannot select: %r = load atomic{{.*}} (in function: f): an atomic access must be aligned to its size
define i32 @f(ptr %p) {
  %r = load atomic i32, ptr %p acquire, align 2
  ret i32 %r
}

;--- vector.ll
; CHECK: LLVM ERROR: cannot select: %r = atomicrmw fadd{{.*}} (in function: f): there are no atomic operations on vectors
define <2 x half> @f(ptr %p, <2 x half> %a) {
  %r = atomicrmw fadd ptr %p, <2 x half> %a seq_cst
  ret <2 x half> %r
}
