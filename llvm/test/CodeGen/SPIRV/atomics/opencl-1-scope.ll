; RUN: llc -mtriple=spirv64-unknown-unknown %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -mtriple=spirv64-unknown-unknown %s -o - -filetype=obj | spirv-val %}

; An atomic of OpenCL 1.x is one for all that can reach the memory.

; CHECK-DAG: %[[#Device:]] = OpConstant %[[#]] 1{{$}}
; CHECK-DAG: %[[#Workgroup:]] = OpConstant %[[#]] 2{{$}}
; CHECK: OpAtomicIAdd %[[#]] %[[#]] %[[#Device]]
; CHECK: OpAtomicIAdd %[[#]] %[[#]] %[[#Workgroup]]
define spir_kernel void @k(ptr addrspace(1) %global, ptr addrspace(3) %local, i32 %v) {
  call spir_func i32 @_Z10atomic_addPU3AS1Vii(ptr addrspace(1) %global, i32 %v)
  call spir_func i32 @_Z10atomic_addPU3AS3Vii(ptr addrspace(3) %local, i32 %v)
  ret void
}

declare spir_func i32 @_Z10atomic_addPU3AS1Vii(ptr addrspace(1), i32)
declare spir_func i32 @_Z10atomic_addPU3AS3Vii(ptr addrspace(3), i32)
