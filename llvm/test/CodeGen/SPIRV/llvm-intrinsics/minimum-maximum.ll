; RUN: llc -O0 -mtriple=spirv64-unknown-unknown %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -O0 -mtriple=spirv64-unknown-unknown %s -o - -filetype=obj | spirv-val %}

; A NaN operand gives NaN, and -0 is less than +0. fmin and fmax promise neither.

; CHECK:      %[[#X:]] = OpFunctionParameter
; CHECK-NEXT: %[[#Y:]] = OpFunctionParameter
; CHECK:      %[[#Max:]] = OpExtInst %[[#]] %[[#]] fmax %[[#X]] %[[#Y]]
; CHECK-NEXT: %[[#XBits:]] = OpBitcast %[[#]] %[[#X]]
; CHECK-NEXT: %[[#YBits:]] = OpBitcast %[[#]] %[[#Y]]
; CHECK-NEXT: %[[#Bits:]] = OpBitwiseAnd %[[#]] %[[#XBits]] %[[#YBits]]
; CHECK-NEXT: %[[#Tie:]] = OpBitcast %[[#]] %[[#Bits]]
; CHECK-NEXT: %[[#Equal:]] = OpFOrdEqual %[[#]] %[[#X]] %[[#Y]]
; CHECK-NEXT: %[[#Number:]] = OpSelect %[[#]] %[[#Equal]] %[[#Tie]] %[[#Max]]
; CHECK-NEXT: %[[#NaN:]] = OpFAdd %[[#]] %[[#X]] %[[#Y]]
; CHECK-NEXT: %[[#XNaN:]] = OpIsNan %[[#]] %[[#X]]
; CHECK-NEXT: %[[#YNaN:]] = OpIsNan %[[#]] %[[#Y]]
; CHECK-NEXT: %[[#Either:]] = OpLogicalOr %[[#]] %[[#XNaN]] %[[#YNaN]]
; CHECK-NEXT: %[[#Result:]] = OpSelect %[[#]] %[[#Either]] %[[#NaN]] %[[#Number]]
; CHECK-NEXT: OpReturnValue %[[#Result]]
define spir_func float @peak(float %so.far, float %sample) {
  %top = call float @llvm.maximum.f32(float %so.far, float %sample)
  ret float %top
}

; CHECK:      OpExtInst %[[#]] %[[#]] fmin
; CHECK:      OpBitwiseOr
; CHECK:      %[[#Result:]] = OpSelect
; CHECK-NEXT: OpReturnValue %[[#Result]]
define spir_func <2 x double> @no_nans(<2 x double> %x, <2 x double> %y) {
  %r = call nnan <2 x double> @llvm.minimum.v2f64(<2 x double> %x, <2 x double> %y)
  ret <2 x double> %r
}

; CHECK:      %[[#Result:]] = OpExtInst %[[#]] %[[#]] fmin
; CHECK-NEXT: OpReturnValue %[[#Result]]
define spir_func float @fast(float %x, float %y) {
  %r = call nnan nsz float @llvm.minimum.f32(float %x, float %y)
  ret float %r
}
