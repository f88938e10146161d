; RUN: llc -mtriple=spirv64-unknown-unknown %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -mtriple=spirv64-unknown-unknown %s -o - -filetype=obj | spirv-val %}

; A short move goes through a buffer.
; CHECK-LABEL: Begin function short
; CHECK-NEXT: %[[#To:]] = OpFunctionParameter
; CHECK-NEXT: %[[#From:]] = OpFunctionParameter
; CHECK:      %[[#Buffer:]] = OpVariable
; CHECK:      OpCopyMemorySized %[[#Buffer]] %[[#From]]
; CHECK-NEXT: OpCopyMemorySized %[[#To]] %[[#Buffer]]
define void @short(ptr addrspace(1) %to, ptr addrspace(1) %from) {
  call void @llvm.memmove.p1.p1.i64(ptr addrspace(1) %to, ptr addrspace(1) %from, i64 24, i1 false)
  ret void
}

; Any other picks its direction.
; CHECK-LABEL: Begin function any
; CHECK-NOT: OpCopyMemorySized
; CHECK: OpPtrCastToGeneric
; CHECK: OpULessThan
; CHECK-NOT: OpCopyMemorySized
define void @any(ptr addrspace(4) %to, ptr addrspace(1) %from, i32 %n) {
  call void @llvm.memmove.p4.p1.i32(ptr addrspace(4) %to, ptr addrspace(1) %from, i32 %n, i1 false)
  ret void
}

; CHECK-LABEL: Begin function apart
; CHECK:      OpLabel
; CHECK-NEXT: OpCopyMemorySized
; CHECK-NEXT: OpReturn
define void @apart(ptr addrspace(3) %to, ptr addrspace(1) %from, i64 %n) {
  call void @llvm.memmove.p3.p1.i64(ptr addrspace(3) %to, ptr addrspace(1) %from, i64 %n, i1 false)
  ret void
}

; CHECK-LABEL: Begin function long_fill
; CHECK: OpPhi
; CHECK: OpStore
define void @long_fill(ptr addrspace(1) %to) {
  call void @llvm.memset.p1.i64(ptr addrspace(1) %to, i8 1, i64 100000, i1 false)
  ret void
}

; CHECK-LABEL: Begin function flexible
; CHECK: OpIMul
; CHECK: %[[#Offset:]] = OpIAdd
; CHECK: OpPtrAccessChain %[[#]] %[[#]] %[[#Offset]]
define float @flexible(ptr addrspace(1) %p, i64 %i) {
  %q = getelementptr {i32, [0 x float]}, ptr addrspace(1) %p, i64 0, i32 1, i64 %i
  %v = load float, ptr addrspace(1) %q
  ret float %v
}
