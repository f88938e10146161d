; RUN: llc -O0 -mtriple=spirv64-unknown-unknown %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -O0 -mtriple=spirv64-unknown-unknown %s -o - -filetype=obj | spirv-val %}

; The pointer is eight bytes into the array, not eight elements. 124 is OpBitcast
; and 70 is OpInBoundsPtrAccessChain.

; CHECK-DAG: OpName %[[#Array:]] "array"
; CHECK-DAG: %[[#I8:]] = OpTypeInt 8 0
; CHECK-DAG: %[[#I64:]] = OpTypeInt 64 0
; CHECK-DAG: %[[#Eight:]] = OpConstant %[[#I64]] 8
; CHECK-DAG: %[[#BytesTy:]] = OpTypePointer CrossWorkgroup %[[#I8]]
; CHECK-DAG: %[[#Bytes:]] = OpSpecConstantOp %[[#BytesTy]] Bitcast %[[#Array]]
; CHECK-DAG: %[[#Moved:]] = OpSpecConstantOp %[[#BytesTy]] InBoundsPtrAccessChain %[[#Bytes]] %[[#Eight]]
; CHECK-DAG: OpVariable %[[#]] CrossWorkgroup %[[#Moved]]

@array = addrspace(1) global [4 x i32] [i32 1, i32 2, i32 3, i32 4]
@third = addrspace(1) global ptr addrspace(1) getelementptr inbounds ([4 x i32], ptr addrspace(1) @array, i64 0, i64 2)

define void @f() {
  ret void
}

define void @g() {
  ret void
}
