; What concerns a whole module, a symbol or a signature.

; RUN: split-file %s %t
; RUN: not llc -mtriple=spirv64-unknown-unknown %t/function-table.ll -o /dev/null 2>&1 | FileCheck %t/function-table.ll
; RUN: not llc -mtriple=spirv64-unknown-unknown %t/alias.ll -o /dev/null 2>&1 | FileCheck %t/alias.ll
; RUN: not llc -mtriple=spirv64-unknown-unknown %t/alias-in-initializer.ll -o /dev/null 2>&1 | FileCheck %t/alias-in-initializer.ll
; RUN: not llc -mtriple=spirv64-unknown-unknown %t/constructors.ll -o /dev/null 2>&1 | FileCheck %t/constructors.ll
; RUN: not llc -mtriple=spirv64-unknown-unknown %t/address-as-number.ll -o /dev/null 2>&1 | FileCheck %t/address-as-number.ll
; RUN: not llc -mtriple=spirv64-unknown-unknown %t/module-asm.ll -o /dev/null 2>&1 | FileCheck %t/module-asm.ll
; RUN: not llc -mtriple=spirv64-unknown-unknown %t/foreign-type.ll -o /dev/null 2>&1 | FileCheck %t/foreign-type.ll
; RUN: not llc -mtriple=spirv-unknown-vulkan-compute %t/entry-parameters.ll -o /dev/null 2>&1 | FileCheck %t/entry-parameters.ll
; RUN: not llc -mtriple=spirv-unknown-vulkan-compute %t/generic.ll -o /dev/null 2>&1 | FileCheck %t/generic.ll
; RUN: not llc -mtriple=spirv64-unknown-unknown --spirv-ext=+SPV_INTEL_function_pointers %t/indirect-aggregate.ll -o /dev/null 2>&1 | FileCheck %t/indirect-aggregate.ll

;--- function-table.ll
; CHECK: LLVM ERROR: cannot select: {{.*}}@a: a function has an address only with
@t = addrspace(1) constant [1 x ptr] [ptr @a]

define i32 @a(i32 %x) {
  ret i32 %x
}

define spir_kernel void @k(ptr addrspace(1) %o) {
  %p = load ptr, ptr addrspace(1) @t, align 8
  store ptr %p, ptr addrspace(1) %o, align 8
  ret void
}

;--- alias.ll
; CHECK: LLVM ERROR: cannot select: {{.*}}@b: there are no aliases
@b = alias i32 (i32), ptr @a

define i32 @a(i32 %x) {
  ret i32 %x
}

;--- alias-in-initializer.ll
; CHECK: LLVM ERROR: cannot select: {{.*}}there are no aliases
@a = addrspace(1) global i32 1
@c = addrspace(1) global ptr addrspace(1) @b

@b = alias i32, ptr addrspace(1) @a

define spir_kernel void @k(ptr addrspace(1) %o) {
  %p = load ptr addrspace(1), ptr addrspace(1) @c, align 8
  store ptr addrspace(1) %p, ptr addrspace(1) %o, align 8
  ret void
}

;--- constructors.ll
; CHECK: LLVM ERROR: cannot select: {{.*}}nothing runs constructors
@llvm.global_ctors = appending addrspace(1) global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 1, ptr @a, ptr null }]

define void @a() {
  ret void
}

define spir_kernel void @k() {
  ret void
}

;--- address-as-number.ll
; CHECK: LLVM ERROR: cannot select: {{.*}}@b: an initializer cannot compute
@a = addrspace(1) global i32 0
@b = addrspace(1) global i64 add (i64 ptrtoint (ptr addrspace(1) @a to i64), i64 4)

define i64 @f() {
  %v = load i64, ptr addrspace(1) @b, align 4
  ret i64 %v
}

;--- module-asm.ll
; CHECK: LLVM ERROR: cannot select: {{.*}}there is no assembler
module asm "foo"

define void @f() {
  ret void
}

;--- foreign-type.ll
; CHECK: LLVM ERROR: cannot select: {{.*}}belongs to another target
define void @f(target("foo.bar") %a) {
  ret void
}

;--- entry-parameters.ll
; CHECK: LLVM ERROR: cannot select: {{.*}}has no parameter and no result
define i32 @main(i32 %x) #0 {
  ret i32 %x
}

attributes #0 = { "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" }

;--- generic.ll
; CHECK: LLVM ERROR: cannot select: {{.*}}a shader has no generic pointers
define i32 @f(ptr addrspace(4) %p) {
  %v = load i32, ptr addrspace(4) %p, align 4
  ret i32 %v
}

;--- indirect-aggregate.ll
; CHECK: LLVM ERROR: cannot select: {{.*}}takes and gives no aggregate
@t = addrspace(1) constant [1 x ptr] [ptr @a]

define { i32, i32 } @a({ i32, i32 } %x) {
  ret { i32, i32 } %x
}

define spir_kernel void @k(ptr addrspace(1) %o) {
  %p = load ptr, ptr addrspace(1) @t, align 8
  %r = call { i32, i32 } %p({ i32, i32 } zeroinitializer)
  store { i32, i32 } %r, ptr addrspace(1) %o, align 4
  ret void
}
