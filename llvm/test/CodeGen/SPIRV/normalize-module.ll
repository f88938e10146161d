; Symbols and memory that IR can give in more than one way.

; RUN: split-file %s %t
; RUN: llc -mtriple=spirv64-unknown-unknown %t/only-variables.ll -o - | FileCheck %t/only-variables.ll
; RUN: %if spirv-tools %{ llc -mtriple=spirv64-unknown-unknown %t/only-variables.ll -o - -filetype=obj | spirv-val %}
; RUN: llc -mtriple=spirv64-unknown-unknown %t/boolean.ll -o - | FileCheck %t/boolean.ll
; RUN: %if spirv-tools %{ llc -mtriple=spirv64-unknown-unknown %t/boolean.ll -o - -filetype=obj | spirv-val %}
; RUN: llc -mtriple=spirv64-unknown-unknown %t/booleans.ll -o - | FileCheck %t/booleans.ll
; RUN: %if spirv-tools %{ llc -mtriple=spirv64-unknown-unknown %t/booleans.ll -o - -filetype=obj | spirv-val %}
; RUN: llc -mtriple=spirv64-unknown-unknown %t/unnamed.ll -o - | FileCheck %t/unnamed.ll
; RUN: %if spirv-tools %{ llc -mtriple=spirv64-unknown-unknown %t/unnamed.ll -o - -filetype=obj | spirv-val %}
; RUN: llc -mtriple=spirv64-unknown-unknown %t/available.ll -o - | FileCheck %t/available.ll
; RUN: %if spirv-tools %{ llc -mtriple=spirv64-unknown-unknown %t/available.ll -o - -filetype=obj | spirv-val %}
; RUN: llc -mtriple=spirv64-unknown-unknown %t/invariant.ll -o - | FileCheck %t/invariant.ll
; RUN: %if spirv-tools %{ llc -mtriple=spirv64-unknown-unknown %t/invariant.ll -o - -filetype=obj | spirv-val %}

;--- only-variables.ll
; CHECK-DAG: LinkageAttributes "table" Export
; CHECK-DAG: LinkageAttributes "counter" Export
@table = local_unnamed_addr addrspace(2) constant [2 x i32] [i32 1, i32 2], align 4
@counter = local_unnamed_addr addrspace(1) global i32 5, align 4

;--- boolean.ll
; CHECK: %[[#BYTE:]] = OpTypeInt 8
; CHECK: OpLoad %[[#BYTE]]
@f = internal unnamed_addr addrspace(1) global i1 false, align 4

define spir_kernel void @a() local_unnamed_addr {
  store i1 true, ptr addrspace(1) @f, align 4
  ret void
}

define spir_kernel void @k(ptr addrspace(1) nocapture noundef writeonly align 4 %0) local_unnamed_addr {
  %2 = load i1, ptr addrspace(1) @f, align 4
  %3 = select i1 %2, i32 7, i32 0
  store i32 %3, ptr addrspace(1) %0, align 4
  ret void
}

;--- booleans.ll
; CHECK: %[[#BYTE:]] = OpTypeInt 8
; CHECK: OpLoad %[[#BYTE]]
define i8 @f(ptr addrspace(1) %p) {
  %v = load <8 x i1>, ptr addrspace(1) %p, align 1
  %b = bitcast <8 x i1> %v to i8
  store <4 x i1> zeroinitializer, ptr addrspace(1) %p, align 1
  ret i8 %b
}

;--- unnamed.ll
; CHECK: OpFunctionCall
@0 = private addrspace(1) global i32 1
@1 = private addrspace(1) global i32 2

define internal { i32, i32 } @2({ i32, i32 } %x) {
  ret { i32, i32 } %x
}

define internal [2 x float] @3(float %x) {
  ret [2 x float] zeroinitializer
}

define spir_kernel void @k(ptr addrspace(1) %o) {
  %r = call { i32, i32 } @2({ i32, i32 } zeroinitializer)
  store { i32, i32 } %r, ptr addrspace(1) @0, align 4
  %s = call [2 x float] @3(float 1.000000e+00)
  store [2 x float] %s, ptr addrspace(1) @1, align 4
  ret void
}

;--- available.ll
; CHECK: LinkageAttributes "g" Import
define available_externally i32 @g() {
  ret i32 1
}

define i32 @f() {
  %r = call i32 @g()
  ret i32 %r
}

;--- invariant.ll
; CHECK: OpReturn
define void @f(ptr %x) {
  %i = call ptr @llvm.invariant.start.p0(i64 4, ptr %x)
  ret void
}

declare ptr @llvm.invariant.start.p0(i64 immarg, ptr nocapture) #0

attributes #0 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
