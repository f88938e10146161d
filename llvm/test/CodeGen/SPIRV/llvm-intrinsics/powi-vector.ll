; RUN: llc -O0 -mtriple=spirv64-unknown-unknown %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -O0 -mtriple=spirv64-unknown-unknown %s -o - -filetype=obj | spirv-val %}
; RUN: not llc -O0 -mtriple=spirv-unknown-vulkan-compute %s -o /dev/null 2>&1 | FileCheck %s --check-prefix=SHADER

; CHECK: OpFunctionParameter
; CHECK: %[[#N:]] = OpFunctionParameter
; CHECK: %[[#Splat:]] = OpCompositeConstruct %[[#]] %[[#N]] %[[#N]]{{$}}
; CHECK: OpExtInst %[[#]] %[[#]] pown %[[#]] %[[#Splat]]
; SHADER: cannot select: {{.*}}G_FPOWI{{.*}}: it needs OpenCL.std and a 32-bit exponent
define <2 x float> @f(<2 x float> %x, i32 %n) {
  %r = call <2 x float> @llvm.powi.v2f32.i32(<2 x float> %x, i32 %n)
  ret <2 x float> %r
}
