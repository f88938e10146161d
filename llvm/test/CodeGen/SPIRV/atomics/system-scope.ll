; An atomic without a syncscope synchronizes with the host too. Its scope is the
; widest that the environment has.

; RUN: split-file %s %t
; RUN: cat %t/body.ll %t/opencl-1.2.ll > %t/old.ll
; RUN: llc -mtriple=spirv64-unknown-unknown %t/body.ll -o - | FileCheck %s -DSCOPE=0
; RUN: llc -mtriple=spirv64-unknown-unknown %t/old.ll -o - | FileCheck %s -DSCOPE=1
; RUN: llc -mtriple=spirv-unknown-vulkan-compute %t/body.ll -o - | FileCheck %s -DSCOPE=1

; CHECK: %[[#Scope:]] = OpConstant %[[#]] [[SCOPE]]{{$}}
; CHECK: OpAtomicExchange %[[#]] %[[#]] %[[#Scope]]
; CHECK: OpAtomicCompareExchange %[[#]] %[[#]] %[[#Scope]]
; CHECK: OpMemoryBarrier %[[#Scope]]

;--- body.ll
define void @f(ptr addrspace(1) %flag, i32 %v) {
  atomicrmw xchg ptr addrspace(1) %flag, i32 %v release
  cmpxchg ptr addrspace(1) %flag, i32 %v, i32 %v acquire acquire
  fence seq_cst
  ret void
}

;--- opencl-1.2.ll
!opencl.ocl.version = !{!0}
!0 = !{i32 1, i32 2}
