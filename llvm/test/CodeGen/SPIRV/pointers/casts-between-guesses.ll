; RUN: llc -mtriple=spirv64-unknown-unknown %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -mtriple=spirv64-unknown-unknown %s -o - -filetype=obj | spirv-val %}

; Whatever types are deduced for pointers, the module is valid, an index counts in
; the elements that the IR names, and a variable keeps its size.

; CHECK-DAG: %[[#Char:]] = OpTypeInt 8 0
; CHECK-DAG: %[[#Short:]] = OpTypeInt 16 0
; CHECK-DAG: %[[#ShortPtr:]] = OpTypePointer CrossWorkgroup %[[#Short]]
; CHECK-DAG: %[[#CharPtr:]] = OpTypePointer CrossWorkgroup %[[#Char]]
; CHECK-DAG: %[[#PtrPtr:]] = OpTypePointer Function %[[#CharPtr]]

@a = addrspace(2) constant [2 x i8] c"a\00"
@b = addrspace(2) constant [3 x i8] c"bc\00"
@table = addrspace(2) constant [3 x {ptr addrspace(2), i32}] [
  {ptr addrspace(2), i32} {ptr addrspace(2) @a, i32 1},
  {ptr addrspace(2), i32} {ptr addrspace(2) @b, i32 2},
  {ptr addrspace(2), i32} {ptr addrspace(2) null, i32 3}]

; CHECK: OpPhi
; CHECK: OpInBoundsPtrAccessChain %[[#ShortPtr]]
define ptr addrspace(1) @walk(ptr addrspace(1) %floats, ptr addrspace(1) %end) {
entry:
  store float 0.0, ptr addrspace(1) %floats
  store i64 0, ptr addrspace(1) %end
  br label %loop
loop:
  %p = phi ptr addrspace(1) [ %floats, %entry ], [ %next, %loop ]
  store i32 1, ptr addrspace(1) %p
  %next = getelementptr inbounds i16, ptr addrspace(1) %p, i64 3
  %done = icmp eq ptr addrspace(1) %next, %end
  br i1 %done, label %exit, label %loop
exit:
  %null = icmp eq ptr addrspace(1) %p, null
  br i1 %null, label %other, label %same
same:
  ret ptr addrspace(1) %end
other:
  ret ptr addrspace(1) %next
}

; CHECK: OpVariable %[[#PtrPtr]] Function
define i8 @size(i1 %c) {
  %small = alloca i8
  %large = alloca ptr addrspace(1)
  %p = select i1 %c, ptr %small, ptr %large
  %v = load i8, ptr %p
  ret i8 %v
}

define float @member(ptr addrspace(1) %p) {
  store i32 0, ptr addrspace(1) %p
  %pair = insertvalue {ptr addrspace(1), i32} poison, ptr addrspace(1) %p, 0
  %q = extractvalue {ptr addrspace(1), i32} %pair, 0
  %v = load float, ptr addrspace(1) %q
  ret float %v
}

define void @variadic() {
  call spir_func i32 (ptr addrspace(2), ...) @printf(ptr addrspace(2) @a, ptr addrspace(2) @b)
  ret void
}

declare spir_func i32 @printf(ptr addrspace(2), ...)
