; RUN: split-file %s %t
; RUN: not llc -mtriple=spirv64-unknown-unknown %t/variadic.ll -o /dev/null 2>&1 | FileCheck %t/variadic.ll
; RUN: not llc -mtriple=spirv64-unknown-unknown %t/mismatch.ll -o /dev/null 2>&1 | FileCheck %t/mismatch.ll
; RUN: not llc -mtriple=spirv64-unknown-unknown %t/alias.ll -o /dev/null 2>&1 | FileCheck %t/alias.ll
; RUN: not llc -mtriple=spirv64-unknown-unknown %t/printf.ll -o /dev/null 2>&1 | FileCheck %t/printf.ll
; RUN: not llc -mtriple=spirv64-unknown-unknown %t/store.ll -o /dev/null 2>&1 | FileCheck %t/store.ll
; RUN: not llc -mtriple=spirv64-unknown-unknown %t/invoke.ll -o /dev/null 2>&1 | FileCheck %t/invoke.ll
; RUN: not llc -mtriple=spirv-unknown-vulkan-compute %t/kernel.ll -o /dev/null 2>&1 | FileCheck %t/kernel.ll

;--- kernel.ll
; CHECK: LLVM ERROR: This entry point lacks mandatory hlsl.shader attribute.
; CHECK-NOT: Stack dump
define spir_kernel void @f() {
  ret void
}

;--- variadic.ll
; CHECK: LLVM ERROR: cannot select: {{.*}}only a builtin takes a variable number of arguments
declare void @g(i32, ...)
define void @f() {
  call void (i32, ...) @g(i32 1, i32 2)
  ret void
}

;--- mismatch.ll
; CHECK: LLVM ERROR: cannot select: {{.*}}the call does not have the type of the function
declare void @g(i32)
define void @f() {
  call void @g(float 1.0)
  ret void
}

;--- alias.ll
; CHECK: LLVM ERROR: cannot select: {{.*}}there are no aliases
@g = alias void (), ptr @f
define void @f() {
  call void @g()
  ret void
}

;--- printf.ll
; CHECK: LLVM ERROR: cannot select: {{.*}}the format must be in constant memory
declare i32 @printf(ptr, ...)
define void @f() {
  call i32 (ptr, ...) @printf(ptr null)
  ret void
}

;--- store.ll
; CHECK: LLVM ERROR: cannot select: {{.*}}the memory is read-only
@g = addrspace(2) constant i32 0
define void @f() {
  store i32 1, ptr addrspace(2) @g
  ret void
}

;--- invoke.ll
; CHECK: LLVM ERROR: cannot select: {{.*}}invoke
; CHECK: a call returns to the next instruction only
declare void @g()
define void @f() personality ptr @g {
  invoke void @g() to label %next unwind label %pad
pad:
  %p = landingpad i32 cleanup
  ret void
next:
  ret void
}
