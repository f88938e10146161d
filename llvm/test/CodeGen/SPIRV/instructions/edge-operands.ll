; RUN: llc -O0 -mtriple=spirv64-unknown-unknown %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -O0 -mtriple=spirv64-unknown-unknown %s -o - -filetype=obj | spirv-val %}
; RUN: llc -O0 -mtriple=spirv64v1.3-unknown-unknown %s -o - | FileCheck %s --check-prefix=V13

; CHECK-DAG: %[[#I64:]] = OpTypeInt 64 0
; CHECK-DAG: %[[#Zero:]] = OpConstantNull %[[#I64]]

; The source is less aligned than the target, and empty operations are dropped.
; CHECK:     OpCopyMemorySized %[[#]] %[[#]] %[[#]] Aligned 16 Aligned 2
; V13:       OpCopyMemorySized %[[#]] %[[#]] %[[#]] Aligned 2{{$}}
; CHECK-NOT: OpCopyMemorySized
; CHECK:     OpReturn
define void @copy(ptr %p, ptr %q) {
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %p, ptr align 2 %q, i64 16, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr %q, i64 0, i1 false)
  call void @llvm.memset.p0.i64(ptr %p, i8 1, i64 0, i1 false)
  ret void
}

; CHECK: OpCopyMemorySized
define void @set_undef(ptr %p) {
  call void @llvm.memset.p0.i64(ptr %p, i8 undef, i64 4, i1 false)
  ret void
}

; CHECK: OpStore %[[#]] %[[#]] Aligned 128
define void @no_index(ptr %p, <4 x i32> %v) {
  %q = getelementptr <4 x i32>, ptr %p
  store <4 x i32> %v, ptr %q, align 256
  ret void
}

; CHECK-NOT: OpComposite
; CHECK:     OpReturnValue
define i32 @out_of_range(<2 x i32> %v) {
  %w = insertelement <2 x i32> %v, i32 1, i32 5
  %r = extractelement <2 x i32> %w, i32 2
  ret i32 %r
}

; CHECK: OpSelect %[[#I64]] %[[#]] %[[#]] %[[#Zero]]
define i64 @null_is_not_zero(ptr %p) {
  %null = icmp eq ptr %p, null
  %r = zext i1 %null to i64
  ret i64 %r
}

; The builtin has already made the 0.0 that the vector constant begins with.
; CHECK: OpFAdd
define <2 x float> @shared_element(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %image, target("spirv.Sampler") %sampler, <2 x i32> %at, <2 x float> %v) {
  %texel = call spir_func <4 x float> @_Z11read_imagef14ocl_image2d_ro11ocl_samplerDv2_i(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %image, target("spirv.Sampler") %sampler, <2 x i32> %at)
  %r = fadd <2 x float> %v, <float 0.0, float 1.0>
  ret <2 x float> %r
}
declare spir_func <4 x float> @_Z11read_imagef14ocl_image2d_ro11ocl_samplerDv2_i(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0), target("spirv.Sampler"), <2 x i32>)
