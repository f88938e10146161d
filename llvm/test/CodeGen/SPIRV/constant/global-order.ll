; RUN: llc -mtriple=spirv64-unknown-unknown %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -mtriple=spirv64-unknown-unknown %s -o - -filetype=obj | spirv-val %}

; A variable comes after those that its initializer refers to. One that is
; imported has none, and what only LLVM reads is left out.

; CHECK-NOT: "llvm.used"
; CHECK-DAG: OpName %[[#First:]] "first"
; CHECK-DAG: OpName %[[#Second:]] "second"
; CHECK-DAG: OpName %[[#Other:]] "other"
; CHECK-NOT: "llvm.used"
; CHECK: %[[#Second]] = OpVariable
; CHECK: %[[#Other]] = OpVariable %[[#]] CrossWorkgroup {{$}}
; CHECK: %[[#First]] = OpVariable
@first = addrspace(1) global {ptr addrspace(1)} {ptr addrspace(1) @second}
@second = addrspace(1) global i32 1
@other = available_externally addrspace(1) global i32 2
@llvm.used = appending global [1 x ptr addrspace(1)] [ptr addrspace(1) @first], section "llvm.metadata"

define void @f() {
  ret void
}
