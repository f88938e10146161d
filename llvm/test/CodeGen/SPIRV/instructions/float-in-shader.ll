; RUN: llc -O0 -mtriple=spirv-unknown-vulkan-compute %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -O0 -mtriple=spirv-unknown-vulkan-compute %s -o - -filetype=obj | spirv-val %}

; CHECK-DAG: %[[#Half:]] = OpTypeFloat 16
; 0x34d1 is 0.301.
; CHECK-DAG: %[[#Scale:]] = OpConstant %[[#Half]] 0.301025390625

; CHECK:      %[[#Whole:]] = OpExtInst %[[#]] %[[#]] Trunc %[[#X:]]
; CHECK-NEXT: %[[#Fraction:]] = OpFSub %[[#]] %[[#X]] %[[#Whole]]
; CHECK-NEXT: %[[#Twice:]] = OpFAdd %[[#]] %[[#Fraction]] %[[#Fraction]]
; CHECK-NEXT: %[[#Step:]] = OpExtInst %[[#]] %[[#]] Trunc %[[#Twice]]
; CHECK-NEXT: %[[#Rounded:]] = OpFAdd %[[#]] %[[#Whole]] %[[#Step]]
; CHECK-NEXT: %[[#Exact:]] = OpFOrdEqual %[[#]] %[[#X]] %[[#Whole]]
; CHECK-NEXT: OpSelect %[[#]] %[[#Exact]] %[[#X]] %[[#Rounded]]
define float @ties_away(float %x) {
  %r = call float @llvm.round.f32(float %x)
  ret float %r
}

; CHECK-COUNT-2: OpIsNan
; CHECK-NEXT:    %[[#Either:]] = OpLogicalOr
; CHECK-NEXT:    OpLogicalNot %[[#]] %[[#Either]]
define i1 @ordered(float %x, float %y) {
  %r = fcmp ord float %x, %y
  ret i1 %r
}

; CHECK: OpFMul %[[#Half]] %[[#]] %[[#Scale]]
define half @log10_half(half %x) {
  %r = call half @llvm.log10.f16(half %x)
  ret half %r
}
