; What would need an address in a shader.

; RUN: split-file %s %t
; RUN: not llc -mtriple=spirv-unknown-vulkan-compute %t/index.ll -o /dev/null 2>&1 | FileCheck %t/index.ll
; RUN: not llc -mtriple=spirv-unknown-vulkan-compute %t/byte.ll -o /dev/null 2>&1 | FileCheck %t/byte.ll
; RUN: not llc -mtriple=spirv-unknown-vulkan-compute %t/select.ll -o /dev/null 2>&1 | FileCheck %t/select.ll
; RUN: not llc -mtriple=spirv-unknown-vulkan-compute %t/copy.ll -o /dev/null 2>&1 | FileCheck %t/copy.ll
; RUN: not llc -mtriple=spirv-unknown-vulkan-compute %t/call.ll -o /dev/null 2>&1 | FileCheck %t/call.ll

;--- index.ll
; CHECK: LLVM ERROR: cannot select: %v = load{{.*}} (in function: f): a shader can only access a whole part of a variable
define i32 @f(ptr %p, i32 %i) {
  %q = getelementptr i32, ptr %p, i32 %i
  %v = load i32, ptr %q
  ret i32 %v
}

;--- byte.ll
; CHECK: LLVM ERROR: cannot select: %v = load{{.*}} (in function: f): a shader can only access a whole part of a variable
define i8 @f() {
  %p = alloca i32
  %v = load i8, ptr %p
  ret i8 %v
}

;--- select.ll
; CHECK: LLVM ERROR: cannot select: %p = select{{.*}} (in function: f): a pointer is no value in a shader
define void @f(i1 %c, ptr %a, ptr %b) {
  %p = select i1 %c, ptr %a, ptr %b
  ret void
}

;--- copy.ll
; CHECK: LLVM ERROR: cannot select: call {{.*}} (in function: f): a shader can only copy or clear a whole part of a variable
define void @f(ptr %a, ptr %b, i32 %n) {
  call void @llvm.memmove.p0.p0.i32(ptr %a, ptr %b, i32 %n, i1 false)
  ret void
}

;--- call.ll
; CHECK: LLVM ERROR: cannot select: call {{.*}} (in function: f): a shader can pass a pointer to a whole variable only
define void @f(ptr %a) {
  %p = getelementptr [2 x i32], ptr %a, i32 0, i32 1
  call void @g(ptr %p)
  ret void
}
declare void @g(ptr)
