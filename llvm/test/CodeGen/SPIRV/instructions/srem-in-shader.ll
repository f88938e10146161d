; RUN: llc -mtriple=spirv-unknown-vulkan-compute %s -o - | FileCheck %s --implicit-check-not=OpSRem
; RUN: %if spirv-tools %{ llc -mtriple=spirv-unknown-vulkan-compute %s -o - -filetype=obj | spirv-val %}

; Vulkan leaves OpSRem undefined for a negative operand.

; CHECK:      %[[#Q:]] = OpSDiv %[[#Int:]] %[[#A:]] %[[#B:]]
; CHECK-NEXT: %[[#P:]] = OpIMul %[[#Int]] %[[#Q]] %[[#B]]
; CHECK-NEXT: %[[#R:]] = OpISub %[[#Int]] %[[#A]] %[[#P]]
; CHECK-NEXT: OpReturnValue %[[#R]]
define i32 @rem(i32 %a, i32 %b) {
  %r = srem i32 %a, %b
  ret i32 %r
}
