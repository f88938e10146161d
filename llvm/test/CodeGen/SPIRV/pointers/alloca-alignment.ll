; RUN: llc -mtriple=spirv64-unknown-unknown %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -mtriple=spirv64-unknown-unknown %s -o - -filetype=obj | spirv-val %}

; CHECK: OpDecorate %[[#Variable:]] Alignment 256
; CHECK: %[[#Variable]] = OpVariable %[[#]] Function
define i64 @f() {
  %a = alloca [4 x i8], align 256
  %address = ptrtoint ptr %a to i64
  ret i64 %address
}
