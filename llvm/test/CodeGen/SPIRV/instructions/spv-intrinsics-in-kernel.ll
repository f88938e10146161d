; RUN: llc -O0 -mtriple=spirv64-unknown-unknown %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -O0 -mtriple=spirv64-unknown-unknown %s -o - -filetype=obj | spirv-val %}

; These have a result though neither SPV_KHR_expect_assume nor GLSL.std.450 is
; available.

; CHECK: %[[#CL:]] = OpExtInstImport "OpenCL.std"

; CHECK: %[[#A:]] = OpFunctionParameter
; CHECK: OpReturnValue %[[#A]]
define i32 @expect(i32 %a) {
  %r = call i32 @llvm.spv.expect.i32(i32 %a, i32 7)
  ret i32 %r
}

; CHECK: %[[#Mix:]] = OpExtInst %[[#]] %[[#CL]] mix
; CHECK: OpExtInst %[[#]] %[[#CL]] rsqrt %[[#Mix]]
define float @lerp_rsqrt(float %a, float %b, float %c) {
  %m = call float @llvm.spv.lerp.f32(float %a, float %b, float %c)
  %r = call float @llvm.spv.rsqrt.f32(float %m)
  ret float %r
}
