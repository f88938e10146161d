; RUN: llc -mtriple=spirv64-unknown-unknown %s -o - | FileCheck %s --check-prefixes=CHECK,KERNEL --implicit-check-not=FPFastMathMode
; RUN: %if spirv-tools %{ llc -mtriple=spirv64-unknown-unknown %s -o - -filetype=obj | spirv-val %}
; RUN: llc -mtriple=spirv-unknown-vulkan-compute %s -o - | FileCheck %s --check-prefixes=CHECK,SHADER --implicit-check-not=FPFastMathMode --implicit-check-not=NoContraction
; RUN: %if spirv-tools %{ llc -mtriple=spirv-unknown-vulkan-compute %s -o - -filetype=obj | spirv-val %}

; CHECK: OpName %[[#Reassoc:]] "reassoc"
; CHECK: OpName %[[#Finite:]] "finite"
; CHECK: OpName %[[#Fast:]] "fast"
; KERNEL: OpDecorate %[[#Finite]] FPFastMathMode NotNaN|NotInf{{$}}
; KERNEL: OpDecorate %[[#Fast]] FPFastMathMode NotNaN|NotInf|NSZ|AllowRecip|Fast{{$}}
; SHADER: OpDecorate %[[#Reassoc]] NoContraction
; SHADER: OpDecorate %[[#Finite]] NoContraction
define float @f(float %a) {
  %reassoc = fadd reassoc float %a, %a
  %finite = fmul reassoc nnan ninf float %reassoc, %a
  %fast = fadd fast float %finite, %a
  ret float %fast
}
