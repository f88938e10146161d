; The instruction gets the magnitude, and an odd exponent brings the sign back.

; RUN: split-file %s %t
; RUN: llc -mtriple=spirv-unknown-vulkan-compute %t/pow.ll -o - | FileCheck %t/pow.ll
; RUN: %if spirv-tools %{ llc -mtriple=spirv-unknown-vulkan-compute %t/pow.ll -o - -filetype=obj | spirv-val %}

;--- pow.ll
; CHECK: %[[#ABS:]] = OpExtInst %[[#]] %[[#]] FAbs
; CHECK: OpExtInst %[[#]] %[[#]] Pow %[[#ABS]]
; CHECK: OpFNegate
define float @f(float %x) {
  %r = call float @llvm.pow.f32(float %x, float 3.000000e+00)
  ret float %r
}

declare float @llvm.pow.f32(float, float) #0

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
