; RUN: llc -O0 -mtriple=spirv64-unknown-unknown %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -O0 -mtriple=spirv64-unknown-unknown %s -o - -filetype=obj | spirv-val %}

; A shift by a multiple of the width gives one of the operands.

; CHECK:      %[[#X:]] = OpFunctionParameter
; CHECK-NEXT: %[[#Y:]] = OpFunctionParameter
; CHECK-NEXT: %[[#N:]] = OpFunctionParameter
; CHECK:      %[[#Shifted:]] = OpFunctionCall
; CHECK-NEXT: %[[#Amount:]] = OpUMod %[[#]] %[[#N]]
; CHECK-NEXT: %[[#IsZero:]] = OpIEqual %[[#]] %[[#Amount]]
; CHECK-NEXT: %[[#Left:]] = OpSelect %[[#]] %[[#IsZero]] %[[#X]] %[[#Shifted]]
; CHECK:      OpSelect %[[#]] %[[#]] %[[#Y]]
define i32 @f(i32 %x, i32 %y, i32 %n) {
  %l = call i32 @llvm.fshl.i32(i32 %x, i32 %y, i32 %n)
  %r = call i32 @llvm.fshr.i32(i32 %l, i32 %y, i32 %n)
  ret i32 %r
}
