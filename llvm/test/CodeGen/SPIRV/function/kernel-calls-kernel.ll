; RUN: llc -mtriple=spirv64-unknown-unknown %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -mtriple=spirv64-unknown-unknown %s -o - -filetype=obj | spirv-val %}

; The callee is a copy of the entry point.

; CHECK: OpEntryPoint Kernel %[[#Inner:]] "inner"
; CHECK: OpName %[[#Copy:]] "inner.1"
; CHECK: %[[#Inner]] = OpFunction
; CHECK: OpStore
; CHECK: OpFunctionCall %[[#]] %[[#Copy]]
; CHECK: %[[#Copy]] = OpFunction
; CHECK: OpStore
define spir_kernel void @inner(ptr addrspace(1) %p) {
  store i32 1, ptr addrspace(1) %p
  ret void
}

define spir_kernel void @outer(ptr addrspace(1) %p) {
  call spir_kernel void @inner(ptr addrspace(1) %p)
  ret void
}
