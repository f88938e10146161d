; RUN: llc -mtriple=spirv64-unknown-unknown %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -mtriple=spirv64-unknown-unknown %s -o - -filetype=obj | spirv-val %}

; An imported function may have any number of parameters. One without a name
; gets one to be linked by, and an empty list of versions says nothing.

; CHECK: OpDecorate %[[#]] LinkageAttributes "__unnamed" Export
; CHECK-COUNT-40: OpFunctionParameter
; CHECK-NEXT: OpFunctionEnd
declare void @many(i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8)

define void @0(i8 %a) {
  call void @many(i8 %a, i8 %a, i8 %a, i8 %a, i8 %a, i8 %a, i8 %a, i8 %a, i8 %a, i8 %a, i8 %a, i8 %a, i8 %a, i8 %a, i8 %a, i8 %a, i8 %a, i8 %a, i8 %a, i8 %a, i8 %a, i8 %a, i8 %a, i8 %a, i8 %a, i8 %a, i8 %a, i8 %a, i8 %a, i8 %a, i8 %a, i8 %a, i8 %a, i8 %a, i8 %a, i8 %a, i8 %a, i8 %a, i8 %a, i8 %a)
  ret void
}

!opencl.ocl.version = !{}
