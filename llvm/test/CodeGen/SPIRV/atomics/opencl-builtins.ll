; RUN: llc -O0 -mtriple=spirv64-unknown-unknown %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -O0 -mtriple=spirv64-unknown-unknown %s -o - -filetype=obj | spirv-val %}

; OpenCL's memory_order and memory_scope are translated, and have its defaults.

; CHECK-DAG: %[[#I32:]] = OpTypeInt 32 0
; CHECK-DAG: %[[#CrossDevice:]] = OpConstant %[[#I32]] 0{{$}}
; CHECK-DAG: %[[#Device:]] = OpConstant %[[#I32]] 1{{$}}
; CHECK-DAG: %[[#Workgroup:]] = OpConstant %[[#I32]] 2{{$}}
; CHECK-DAG: %[[#Acquire:]] = OpConstant %[[#I32]] 514{{$}}
; CHECK-DAG: %[[#Release:]] = OpConstant %[[#I32]] 516{{$}}
; CHECK-DAG: %[[#SeqCst:]] = OpConstant %[[#I32]] 528{{$}}
; CHECK-DAG: %[[#I64:]] = OpTypeInt 64 0

define spir_func void @arguments(ptr addrspace(1) %p, i32 %v) {
; Acquire, work-group.
; CHECK: OpAtomicLoad %[[#I32]] %[[#]] %[[#Workgroup]] %[[#Acquire]]
  call spir_func i32 @_Z20atomic_load_explicitPU3AS1VU7_Atomici12memory_order12memory_scope(ptr addrspace(1) %p, i32 2, i32 1)
; Acquire.
; CHECK: OpAtomicLoad %[[#I32]] %[[#]] %[[#Device]] %[[#Acquire]]
  call spir_func i32 @_Z20atomic_load_explicitPU3AS1VU7_Atomici12memory_order(ptr addrspace(1) %p, i32 2)
; Release, all devices.
; CHECK: OpAtomicStore %[[#]] %[[#CrossDevice]] %[[#Release]]
  call spir_func void @_Z21atomic_store_explicitPU3AS1VU7_Atomicii12memory_order12memory_scope(ptr addrspace(1) %p, i32 %v, i32 3, i32 3)
; The defaults.
; CHECK: OpAtomicIAdd %[[#I32]] %[[#]] %[[#Device]] %[[#SeqCst]]
  call spir_func i32 @_Z16atomic_fetch_addPU3AS1VU7_Atomicii(ptr addrspace(1) %p, i32 %v)
; Release.
; CHECK: OpAtomicExchange %[[#I32]] %[[#]] %[[#Device]] %[[#Release]]
  call spir_func i32 @_Z24atomic_exchange_explicitPU3AS1VU7_Atomicii12memory_order(ptr addrspace(1) %p, i32 %v, i32 3)
; Not known until run time.
; CHECK: OpAtomicOr %[[#I32]] %[[#]] %[[#CrossDevice]] %[[#SeqCst]]
  call spir_func i32 @_Z24atomic_fetch_or_explicitPU3AS1VU7_Atomicii12memory_order12memory_scope(ptr addrspace(1) %p, i32 %v, i32 %v, i32 %v)
  ret void
}

; CHECK: OpAtomicCompareExchange %[[#I64]] %[[#]] %[[#Device]] %[[#SeqCst]] %[[#Acquire]]
define spir_func i1 @wide(ptr addrspace(1) %p, ptr %old, i64 %new) {
  %r = call spir_func i1 @_Z39atomic_compare_exchange_strong_explicitPU3AS1VU7_AtomiclPll12memory_orderS4_(ptr addrspace(1) %p, ptr %old, i64 %new, i32 5, i32 2)
  ret i1 %r
}

; The execution scope stays the work-group when the memory scope is the device.
; CHECK: OpControlBarrier %[[#Workgroup]] %[[#Device]] %[[#SeqCst]]
define spir_func void @wait() {
  call spir_func void @_Z18work_group_barrierj12memory_scope(i32 2, i32 2)
  ret void
}

declare spir_func i32 @_Z20atomic_load_explicitPU3AS1VU7_Atomici12memory_order12memory_scope(ptr addrspace(1), i32, i32)
declare spir_func i32 @_Z20atomic_load_explicitPU3AS1VU7_Atomici12memory_order(ptr addrspace(1), i32)
declare spir_func void @_Z21atomic_store_explicitPU3AS1VU7_Atomicii12memory_order12memory_scope(ptr addrspace(1), i32, i32, i32)
declare spir_func i32 @_Z16atomic_fetch_addPU3AS1VU7_Atomicii(ptr addrspace(1), i32)
declare spir_func i32 @_Z24atomic_exchange_explicitPU3AS1VU7_Atomicii12memory_order(ptr addrspace(1), i32, i32)
declare spir_func i32 @_Z24atomic_fetch_or_explicitPU3AS1VU7_Atomicii12memory_order12memory_scope(ptr addrspace(1), i32, i32, i32)
declare spir_func i1 @_Z39atomic_compare_exchange_strong_explicitPU3AS1VU7_AtomiclPll12memory_orderS4_(ptr addrspace(1), ptr, i64, i32, i32)
declare spir_func void @_Z18work_group_barrierj12memory_scope(i32, i32)
