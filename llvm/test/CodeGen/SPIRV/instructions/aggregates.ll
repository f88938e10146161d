; RUN: llc -mtriple=spirv64-unknown-unknown %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -mtriple=spirv64-unknown-unknown %s -o - -filetype=obj | spirv-val %}
; RUN: llc -mtriple=spirv-unknown-vulkan-compute %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -mtriple=spirv-unknown-vulkan-compute %s -o - -filetype=obj | spirv-val %}

; An aggregate is one value, whatever it passes through.

; CHECK-DAG: %[[#Float:]] = OpTypeFloat 32
; CHECK-DAG: %[[#Pair:]] = OpTypeArray %[[#Float]]
; CHECK-DAG: %[[#Nest:]] = OpTypeStruct %[[#Pair]] %[[#]]
; CHECK-DAG: %[[#Undef:]] = OpUndef %[[#Float]]

; CHECK: %[[#Phi:]] = OpPhi %[[#Nest]]
; CHECK: %[[#Inner:]] = OpCompositeExtract %[[#Pair]] %[[#Phi]] 0
; CHECK: OpCompositeInsert %[[#Pair]] %[[#Undef]] %[[#Inner]] 1
define void @carry(ptr addrspace(1) %out, i1 %c) {
entry:
  br label %loop
loop:
  %n = phi {[2 x float], i32} [ {[2 x float] undef, i32 1}, %entry ], [ %next, %loop ]
  %inner = extractvalue {[2 x float], i32} %n, 0
  %holed = insertvalue [2 x float] %inner, float undef, 1
  %picked = call [2 x float] @pick(i1 %c, [2 x float] %holed, [2 x float] zeroinitializer)
  %next = insertvalue {[2 x float], i32} %n, [2 x float] %picked, 0
  br i1 %c, label %loop, label %exit
exit:
  store {[2 x float], i32} %next, ptr addrspace(1) %out
  ret void
}

; CHECK:      OpFunction %[[#Pair]]
; CHECK-NEXT: %[[#C:]] = OpFunctionParameter
; CHECK-NEXT: %[[#A:]] = OpFunctionParameter %[[#Pair]]
; CHECK-NEXT: %[[#B:]] = OpFunctionParameter %[[#Pair]]
; CHECK:      %[[#S:]] = OpSelect %[[#Pair]] %[[#C]] %[[#A]] %[[#B]]
; CHECK-NEXT: OpReturnValue %[[#S]]
define [2 x float] @pick(i1 %c, [2 x float] %a, [2 x float] %b) {
  %s = select i1 %c, [2 x float] %a, [2 x float] %b
  %f = freeze [2 x float] %s
  ret [2 x float] %f
}
