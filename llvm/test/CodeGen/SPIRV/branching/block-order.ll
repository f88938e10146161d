; RUN: llc -O0 -mtriple=spirv64-unknown-unknown %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -O0 -mtriple=spirv64-unknown-unknown %s -o - -filetype=obj | spirv-val %}

; A definition comes before its use, whatever the order of blocks in the IR.

; CHECK: %[[#Sum:]] = OpIAdd
; CHECK: OpReturnValue %[[#Sum]]
define i32 @f(i32 %a) {
entry:
  br label %def
use:
  ret i32 %sum
def:
  %sum = add i32 %a, 1
  br label %use
}
