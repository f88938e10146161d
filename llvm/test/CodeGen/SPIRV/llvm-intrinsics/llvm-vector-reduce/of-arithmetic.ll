; RUN: llc -O0 -mtriple=spirv64-unknown-unknown %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -O0 -mtriple=spirv64-unknown-unknown %s -o - -filetype=obj | spirv-val %}

; The vector is reduced also when it is the result of arithmetic.

; CHECK:      %[[#Products:]] = OpFMul
; CHECK-NEXT: %[[#X:]] = OpCompositeExtract %[[#]] %[[#Products]] 0
; CHECK-NEXT: %[[#Partial:]] = OpFAdd %[[#]] %[[#]] %[[#X]]
; CHECK-NEXT: %[[#Y:]] = OpCompositeExtract %[[#]] %[[#Products]] 1
; CHECK-NEXT: %[[#Sum:]] = OpFAdd %[[#]] %[[#Partial]] %[[#Y]]
; CHECK-NEXT: OpReturnValue %[[#Sum]]
define float @dot(float %start, <2 x float> %a, <2 x float> %b) {
  %p = fmul <2 x float> %a, %b
  %r = call float @llvm.vector.reduce.fadd.v2f32(float %start, <2 x float> %p)
  ret float %r
}

; CHECK:         OpIMul
; CHECK-COUNT-3: OpCompositeExtract
; CHECK-COUNT-2: OpIAdd
define i32 @dot3(<3 x i32> %a, <3 x i32> %b) {
  %p = mul <3 x i32> %a, %b
  %r = call i32 @llvm.vector.reduce.add.v3i32(<3 x i32> %p)
  ret i32 %r
}
