; RUN: llc -O0 -mtriple=spirv64-unknown-unknown %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -O0 -mtriple=spirv64-unknown-unknown %s -o - -filetype=obj | spirv-val %}

; CHECK-DAG: %[[#I32:]] = OpTypeInt 32 0
; CHECK-DAG: %[[#Device:]] = OpConstant %[[#I32]] 1{{$}}
; CHECK-DAG: %[[#Workgroup:]] = OpConstant %[[#I32]] 2{{$}}
; CHECK-DAG: %[[#Subgroup:]] = OpConstant %[[#I32]] 3{{$}}
; CHECK-DAG: %[[#Invocation:]] = OpConstant %[[#I32]] 4{{$}}
; CHECK-DAG: %[[#Zero:]] = OpConstant %[[#I32]] 0{{$}}
; CHECK-DAG: %[[#GlobalAcquire:]] = OpConstant %[[#I32]] 514{{$}}
; CHECK-DAG: %[[#GlobalAcqRel:]] = OpConstant %[[#I32]] 520{{$}}
; CHECK-DAG: %[[#GlobalSeqCst:]] = OpConstant %[[#I32]] 528{{$}}
; CHECK-DAG: %[[#LocalRelease:]] = OpConstant %[[#I32]] 260{{$}}
; CHECK-DAG: %[[#BothAcquire:]] = OpConstant %[[#I32]] 770{{$}}
; CHECK-DAG: %[[#BothSeqCst:]] = OpConstant %[[#I32]] 784{{$}}

define void @orderings(ptr addrspace(1) %global, ptr addrspace(3) %local, ptr addrspace(4) %generic, i32 %a, i32 %b) {
; CHECK: OpAtomicCompareExchange %[[#I32]] %[[#]] %[[#Zero]] %[[#GlobalSeqCst]] %[[#GlobalAcquire]] %[[#]] %[[#]]
  cmpxchg ptr addrspace(1) %global, i32 %a, i32 %b seq_cst acquire
; CHECK: OpAtomicCompareExchange %[[#I32]] %[[#]] %[[#Zero]] %[[#LocalRelease]] %[[#Zero]] %[[#]] %[[#]]
  cmpxchg ptr addrspace(3) %local, i32 %a, i32 %b release monotonic
; CHECK: OpAtomicCompareExchange %[[#I32]] %[[#]] %[[#Zero]] %[[#BothSeqCst]] %[[#BothAcquire]] %[[#]] %[[#]]
  cmpxchg ptr addrspace(4) %generic, i32 %a, i32 %b seq_cst acquire

; Success is ordered at least as strongly as failure.
; CHECK: OpAtomicCompareExchange %[[#I32]] %[[#]] %[[#Zero]] %[[#GlobalAcqRel]] %[[#GlobalAcquire]] %[[#]] %[[#]]
  cmpxchg ptr addrspace(1) %global, i32 %a, i32 %b release acquire
; CHECK: OpAtomicCompareExchange %[[#I32]] %[[#]] %[[#Zero]] %[[#GlobalSeqCst]] %[[#GlobalSeqCst]] %[[#]] %[[#]]
  cmpxchg ptr addrspace(1) %global, i32 %a, i32 %b monotonic seq_cst

; CHECK: OpAtomicIAdd %[[#I32]] %[[#]] %[[#Workgroup]] %[[#LocalRelease]]
  atomicrmw add ptr addrspace(3) %local, i32 %a syncscope("workgroup") release
; CHECK: OpMemoryBarrier %[[#Subgroup]] %[[#BothAcquire]]
  fence syncscope("subgroup") acquire
  ret void
}

define void @scopes(ptr addrspace(1) %global, i32 %a, i32 %b) {
; CHECK: OpAtomicCompareExchange %[[#I32]] %[[#]] %[[#Zero]] %[[#Zero]] %[[#Zero]] %[[#]] %[[#]]
  cmpxchg ptr addrspace(1) %global, i32 %a, i32 %b syncscope("all_svm_devices") monotonic monotonic
; CHECK: OpAtomicCompareExchange %[[#I32]] %[[#]] %[[#Device]] %[[#Zero]] %[[#Zero]] %[[#]] %[[#]]
  cmpxchg ptr addrspace(1) %global, i32 %a, i32 %b syncscope("device") monotonic monotonic
; CHECK: OpAtomicCompareExchange %[[#I32]] %[[#]] %[[#Workgroup]] %[[#Zero]] %[[#Zero]] %[[#]] %[[#]]
  cmpxchg ptr addrspace(1) %global, i32 %a, i32 %b syncscope("workgroup") monotonic monotonic
; CHECK: OpAtomicCompareExchange %[[#I32]] %[[#]] %[[#Subgroup]] %[[#Zero]] %[[#Zero]] %[[#]] %[[#]]
  cmpxchg ptr addrspace(1) %global, i32 %a, i32 %b syncscope("sub_group") monotonic monotonic
; CHECK: OpAtomicCompareExchange %[[#I32]] %[[#]] %[[#Subgroup]] %[[#Zero]] %[[#Zero]] %[[#]] %[[#]]
  cmpxchg ptr addrspace(1) %global, i32 %a, i32 %b syncscope("subgroup") monotonic monotonic
; CHECK: OpAtomicCompareExchange %[[#I32]] %[[#]] %[[#Invocation]] %[[#Zero]] %[[#Zero]] %[[#]] %[[#]]
  cmpxchg ptr addrspace(1) %global, i32 %a, i32 %b syncscope("work_item") monotonic monotonic
; CHECK: OpAtomicCompareExchange %[[#I32]] %[[#]] %[[#Invocation]] %[[#Zero]] %[[#Zero]] %[[#]] %[[#]]
  cmpxchg ptr addrspace(1) %global, i32 %a, i32 %b syncscope("singlethread") monotonic monotonic
; CHECK: OpAtomicCompareExchange %[[#I32]] %[[#]] %[[#Device]] %[[#Zero]] %[[#Zero]] %[[#]] %[[#]]
  cmpxchg ptr addrspace(1) %global, i32 %a, i32 %b syncscope("agent") monotonic monotonic
  ret void
}
