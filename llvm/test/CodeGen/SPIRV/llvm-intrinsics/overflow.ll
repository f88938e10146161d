; RUN: llc -mtriple=spirv64-unknown-unknown %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -mtriple=spirv64-unknown-unknown %s -o - -filetype=obj | spirv-val %}
; RUN: llc -mtriple=spirv-unknown-vulkan-compute %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -mtriple=spirv-unknown-vulkan-compute %s -o - -filetype=obj | spirv-val %}

; CHECK: %[[#Sum:]] = OpIAdd %[[#]] %[[#A:]] %[[#B:]]
; CHECK: OpULessThan %[[#]] %[[#Sum]] %[[#A]]
; CHECK: OpISub %[[#]] %[[#A]] %[[#B]]
; CHECK: OpULessThan %[[#]] %[[#A]] %[[#B]]
; CHECK: OpPhi
define i32 @checked(i32 %a, i32 %b, i1 %t) {
entry:
  %p = call {i32, i1} @llvm.uadd.with.overflow.i32(i32 %a, i32 %b)
  br i1 %t, label %join, label %minus
minus:
  %m = call {i32, i1} @llvm.usub.with.overflow.i32(i32 %a, i32 %b)
  br label %join
join:
  %r = phi {i32, i1} [ %p, %entry ], [ %m, %minus ]
  %v = extractvalue {i32, i1} %r, 0
  %o = extractvalue {i32, i1} %r, 1
  %s = select i1 %o, i32 0, i32 %v
  ret i32 %s
}
