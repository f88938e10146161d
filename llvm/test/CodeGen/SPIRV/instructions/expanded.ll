; RUN: llc -mtriple=spirv64v1.2-unknown-unknown %s -o - | FileCheck %s --implicit-check-not='OpCapability Shader'
; RUN: %if spirv-tools %{ llc -mtriple=spirv64v1.2-unknown-unknown %s -o - -filetype=obj | spirv-val %}

; CHECK-DAG: %[[#Vector:]] = OpTypeVector %[[#]] 2
; CHECK-DAG: %[[#Zeros:]] = OpConstantNull %[[#Vector]]

; Nothing undefined reaches a freeze.
; CHECK-LABEL: Begin function frozen
; CHECK: OpCompositeInsert %[[#Vector]] %[[#]] %[[#Zeros]] 0
define <2 x i32> @frozen(i32 %a) {
  %v = insertelement <2 x i32> poison, i32 %a, i32 0
  %r = freeze <2 x i32> %v
  ret <2 x i32> %r
}

; CHECK-LABEL: Begin function nand
; CHECK: OpAtomicCompareExchange
; CHECK: OpBranchConditional
define i32 @nand(ptr addrspace(1) %p, i32 %a) {
  %r = atomicrmw nand ptr addrspace(1) %p, i32 %a seq_cst
  ret i32 %r
}

; OpBitReverse would hold the loop above to the rules of shaders.
; CHECK-LABEL: Begin function reverse
; CHECK-COUNT-3: OpBitwiseOr
define i8 @reverse(i8 %a) {
  %r = call i8 @llvm.bitreverse.i8(i8 %a)
  ret i8 %r
}

; CHECK-LABEL: Begin function scale
; CHECK: OpExtInst %[[#]] %[[#]] exp10
; CHECK: OpExtInst %[[#]] %[[#]] ldexp
define float @scale(float %a, i32 %n) {
  %e = call float @llvm.exp10.f32(float %a)
  %r = call float @llvm.ldexp.f32.i32(float %e, i32 %n)
  ret float %r
}

; Before SPIR-V 1.4, an aggregate is selected by a branch.
; CHECK-LABEL: Begin function aggregate
; CHECK: OpBranchConditional
; CHECK: OpPhi
define {i32} @aggregate(i1 %c, {i32} %a, {i32} %b) {
  %r = select i1 %c, {i32} %a, {i32} %b
  ret {i32} %r
}
