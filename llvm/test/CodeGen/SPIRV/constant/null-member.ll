; RUN: llc -mtriple=spirv64-unknown-unknown %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -mtriple=spirv64-unknown-unknown %s -o - -filetype=obj | spirv-val %}

; A constant with a pointer in it has the type that it is stored as.

; CHECK: %[[#Pair:]] = OpTypeStruct
; CHECK: %[[#PairPtr:]] = OpTypePointer Function %[[#Pair]]
; CHECK: %[[#Value:]] = OpConstantComposite %[[#Pair]]
; CHECK: %[[#P:]] = OpFunctionParameter %[[#PairPtr]]
; CHECK: OpStore %[[#P]] %[[#Value]]

define void @x(ptr %p) {
  store {i32, ptr addrspace(1)} {i32 1, ptr addrspace(1) null}, ptr %p
  ret void
}

define void @y(ptr %p) {
  store {i32, ptr addrspace(1)} {i32 1, ptr addrspace(1) null}, ptr %p
  ret void
}
