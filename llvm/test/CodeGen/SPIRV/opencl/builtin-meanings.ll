; RUN: llc -mtriple=spirv64-unknown-unknown %s -o - | FileCheck %s --implicit-check-not=OpFunctionCall
; RUN: %if spirv-tools %{ llc -mtriple=spirv64-unknown-unknown %s -o - -filetype=obj | spirv-val %}

; Where a builtin and its instruction differ, the builtin's meaning holds.

; CHECK-DAG: %[[#Int:]] = OpTypeInt 32 0
; CHECK-DAG: %[[#Long:]] = OpTypeInt 64 0
; CHECK-DAG: %[[#One:]] = OpConstant %[[#Long]] 1{{$}}
; CHECK-DAG: %[[#FirstOrder:]] = OpConstant %[[#Int]] 4272

; A scalar stands for a vector, in any function.
; CHECK-LABEL: Begin function f0{{$}}
; CHECK: %[[#Low:]] = OpVectorShuffle
; CHECK: %[[#High:]] = OpVectorShuffle
; CHECK: fclamp %[[#]] %[[#Low]] %[[#High]]
define <4 x float> @f0(<4 x float> %a, float %b, float %c) {
  %r = call spir_func <4 x float> @_Z5clampDv4_fff(<4 x float> %a, float %b, float %c)
  ret <4 x float> %r
}

; CHECK-LABEL: Begin function f1{{$}}
; CHECK: %[[#Splat:]] = OpVectorShuffle
; CHECK: fmax %[[#]] %[[#Splat]]
define <4 x float> @f1(<4 x float> %a, float %b) {
  %r = call spir_func <4 x float> @_Z4fmaxDv4_ff(<4 x float> %a, float %b)
  ret <4 x float> %r
}

; CHECK-LABEL: Begin function f2{{$}}
; CHECK: %[[#Splat:]] = OpVectorShuffle
; CHECK: fmax %[[#]] %[[#Splat]]
define <4 x float> @f2(<4 x float> %a, float %b) {
  %r = call spir_func <4 x float> @_Z4fmaxDv4_ff(<4 x float> %a, float %b)
  ret <4 x float> %r
}

; CHECK-LABEL: Begin function f3{{$}}
; CHECK: %[[#Splat:]] = OpVectorShuffle
; CHECK: step %[[#Splat]]
define <4 x float> @f3(float %a, <4 x float> %b) {
  %r = call spir_func <4 x float> @_Z4stepfDv4_f(float %a, <4 x float> %b)
  ret <4 x float> %r
}

; any and all test the top bit.
; CHECK-LABEL: Begin function f4{{$}}
; CHECK: %[[#Signs:]] = OpSLessThan
; CHECK: OpAny %[[#]] %[[#Signs]]
define i32 @f4(<4 x i32> %a) {
  %r = call spir_func i32 @_Z3anyDv4_i(<4 x i32> %a)
  ret i32 %r
}

; CHECK-LABEL: Begin function f5{{$}}
; CHECK: OpSLessThan
; CHECK-NOT: OpAll
define i32 @f5(i32 %a) {
  %r = call spir_func i32 @_Z3alli(i32 %a)
  ret i32 %r
}

; The sign of the source says how it extends.
; CHECK-LABEL: Begin function f6{{$}}
; CHECK: OpSConvert
define i32 @f6(i8 %a) {
  %r = call spir_func i32 @_Z11convert_intc(i8 %a)
  ret i32 %r
}

; CHECK-LABEL: Begin function f7{{$}}
; CHECK: OpUConvert
define i32 @f7(i8 %a) {
  %r = call spir_func i32 @_Z12convert_uinth(i8 %a)
  ret i32 %r
}

; CHECK-LABEL: Begin function f8{{$}}
; CHECK: OpSConvert
define i8 @f8(i32 %a) {
  %r = call spir_func i8 @_Z16convert_char_sati(i32 %a)
  ret i8 %r
}

; CHECK-LABEL: Begin function f9{{$}}
; CHECK: OpSatConvertSToU
define i32 @f9(i32 %a) {
  %r = call spir_func i32 @_Z16convert_uint_sati(i32 %a)
  ret i32 %r
}

; CHECK-LABEL: Begin function f10{{$}}
; CHECK: %[[#Same:]] = OpFunctionParameter
; CHECK: OpReturnValue %[[#Same]]
define i32 @f10(i32 %a) {
  %r = call spir_func i32 @_Z12convert_uinti(i32 %a)
  ret i32 %r
}

; CHECK-LABEL: Begin function f11{{$}}
; CHECK: OpFConvert
define double @f11(float %a) {
  %r = call spir_func double @_Z14convert_doublef(float %a)
  ret double %r
}

; CHECK-LABEL: Begin function f12{{$}}
; CHECK: vloada_halfn %[[#]] %[[#]] 3
define <3 x float> @f12(i64 %a, ptr addrspace(1) %b) {
  %r = call spir_func <3 x float> @_Z12vloada_half3mPU3AS1KDh(i64 %a, ptr addrspace(1) %b)
  ret <3 x float> %r
}

; CHECK-LABEL: Begin function f13{{$}}
; CHECK: vload_halfn %[[#]] %[[#]] 4
define <4 x float> @f13(i64 %a, ptr addrspace(1) %b) {
  %r = call spir_func <4 x float> @_Z11vload_half4mPU3AS1KDh(i64 %a, ptr addrspace(1) %b)
  ret <4 x float> %r
}

; CHECK-LABEL: Begin function f14{{$}}
; CHECK: OpAtomicIIncrement
define i32 @f14(ptr addrspace(1) %a) {
  %r = call spir_func i32 @_Z10atomic_incPU3AS1Vi(ptr addrspace(1) %a)
  ret i32 %r
}

; CHECK-LABEL: Begin function f15{{$}}
; CHECK: OpAtomicUMin
define i32 @f15(ptr addrspace(1) %a, i32 %b) {
  %r = call spir_func i32 @_Z10atomic_minPU3AS1Vjj(ptr addrspace(1) %a, i32 %b)
  ret i32 %r
}

; CHECK-LABEL: Begin function f16{{$}}
; CHECK: OpAtomicSMax
define i64 @f16(ptr addrspace(1) %a, i64 %b) {
  %r = call spir_func i64 @_Z8atom_maxPU3AS1Vll(ptr addrspace(1) %a, i64 %b)
  ret i64 %r
}

; CHECK-LABEL: Begin function f17{{$}}
; CHECK: OpAtomicExchange
define float @f17(ptr addrspace(1) %a, float %b) {
  %r = call spir_func float @_Z11atomic_xchgPU3AS1Vff(ptr addrspace(1) %a, float %b)
  ret float %r
}

; CHECK-LABEL: Begin function f18{{$}}
; CHECK: OpAtomicCompareExchange %[[#Int]]
define i1 @f18(ptr addrspace(1) %a, ptr %b, float %c) {
  %r = call spir_func i1 @_Z30atomic_compare_exchange_strongPU3AS1VU7_AtomicfPff(ptr addrspace(1) %a, ptr %b, float %c)
  ret i1 %r
}

; CHECK-LABEL: Begin function f19{{$}}
; CHECK: OpMemoryBarrier
define void @f19(i32 %a) {
  call spir_func void @_Z9mem_fencej(i32 %a)
  ret void
}

; CHECK-LABEL: Begin function f20{{$}}
; CHECK: OpSelect %[[#Long]] %[[#]] %[[#]] %[[#One]]
define i64 @f20(i32 %a) {
  %r = call spir_func i64 @_Z14get_num_groupsj(i32 %a)
  ret i64 %r
}

; CHECK-LABEL: Begin function f21{{$}}
; CHECK: OpLoad %[[#Int]]
define i32 @f21() {
  %r = call spir_func i32 @_Z12get_work_dimv()
  ret i32 %r
}

; CHECK-LABEL: Begin function f22{{$}}
; CHECK: %[[#Truth:]] = OpINotEqual
; CHECK: OpGroupAll %[[#]] %[[#]] %[[#Truth]]
define i32 @f22(i32 %a) {
  %r = call spir_func i32 @_Z14work_group_alli(i32 %a)
  ret i32 %r
}

; CHECK-LABEL: Begin function f23{{$}}
; CHECK: %[[#Id:]] = OpCompositeInsert %[[#]] %[[#]] %[[#]] 1
; CHECK: OpGroupBroadcast %[[#]] %[[#]] %[[#]] %[[#Id]]
define i32 @f23(i32 %a, i64 %b, i64 %c) {
  %r = call spir_func i32 @_Z20work_group_broadcastimm(i32 %a, i64 %b, i64 %c)
  ret i32 %r
}

; CHECK-LABEL: Begin function f24{{$}}
; CHECK: OpCompositeInsert %[[#]] %[[#]] %[[#]] 3
define <4 x i32> @f24(target("spirv.Image", void, 2, 0, 0, 0, 0, 0, 0) %a) {
  %r = call spir_func <4 x i32> @_Z13get_image_dim14ocl_image3d_ro(target("spirv.Image", void, 2, 0, 0, 0, 0, 0, 0) %a)
  ret <4 x i32> %r
}

; CHECK-LABEL: Begin function f25{{$}}
; CHECK: OpUConvert %[[#Long]]
define i64 @f25(target("spirv.Image", void, 1, 0, 1, 0, 0, 0, 0) %a) {
  %r = call spir_func i64 @_Z20get_image_array_size20ocl_image2d_array_ro(target("spirv.Image", void, 1, 0, 1, 0, 0, 0, 0) %a)
  ret i64 %r
}

; CHECK-LABEL: Begin function f26{{$}}
; CHECK: %[[#Order:]] = OpImageQueryOrder
; CHECK: OpIAdd %[[#Int]] %[[#Order]] %[[#FirstOrder]]
define i32 @f26(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %a) {
  %r = call spir_func i32 @_Z23get_image_channel_order14ocl_image2d_ro(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %a)
  ret i32 %r
}

; CHECK-LABEL: Begin function f27{{$}}
; CHECK-COUNT-3: OpFunctionParameter
; CHECK: %[[#Lod:]] = OpFunctionParameter
; CHECK: OpImageSampleExplicitLod {{.*}} Lod %[[#Lod]]
define <4 x float> @f27(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %a, target("spirv.Sampler") %b, <2 x float> %c, float %d) {
  %r = call spir_func <4 x float> @_Z11read_imagef14ocl_image2d_ro11ocl_samplerDv2_ff(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %a, target("spirv.Sampler") %b, <2 x float> %c, float %d)
  ret <4 x float> %r
}

declare spir_func <4 x float> @_Z5clampDv4_fff(<4 x float>, float, float)
declare spir_func <4 x float> @_Z4fmaxDv4_ff(<4 x float>, float)
declare spir_func <4 x float> @_Z4stepfDv4_f(float, <4 x float>)
declare spir_func i32 @_Z3anyDv4_i(<4 x i32>)
declare spir_func i32 @_Z3alli(i32)
declare spir_func i32 @_Z11convert_intc(i8)
declare spir_func i32 @_Z12convert_uinth(i8)
declare spir_func i8 @_Z16convert_char_sati(i32)
declare spir_func i32 @_Z16convert_uint_sati(i32)
declare spir_func i32 @_Z12convert_uinti(i32)
declare spir_func double @_Z14convert_doublef(float)
declare spir_func <3 x float> @_Z12vloada_half3mPU3AS1KDh(i64, ptr addrspace(1))
declare spir_func <4 x float> @_Z11vload_half4mPU3AS1KDh(i64, ptr addrspace(1))
declare spir_func i32 @_Z10atomic_incPU3AS1Vi(ptr addrspace(1))
declare spir_func i32 @_Z10atomic_minPU3AS1Vjj(ptr addrspace(1), i32)
declare spir_func i64 @_Z8atom_maxPU3AS1Vll(ptr addrspace(1), i64)
declare spir_func float @_Z11atomic_xchgPU3AS1Vff(ptr addrspace(1), float)
declare spir_func i1 @_Z30atomic_compare_exchange_strongPU3AS1VU7_AtomicfPff(ptr addrspace(1), ptr, float)
declare spir_func void @_Z9mem_fencej(i32)
declare spir_func i64 @_Z14get_num_groupsj(i32)
declare spir_func i32 @_Z12get_work_dimv()
declare spir_func i32 @_Z14work_group_alli(i32)
declare spir_func i32 @_Z20work_group_broadcastimm(i32, i64, i64)
declare spir_func <4 x i32> @_Z13get_image_dim14ocl_image3d_ro(target("spirv.Image", void, 2, 0, 0, 0, 0, 0, 0))
declare spir_func i64 @_Z20get_image_array_size20ocl_image2d_array_ro(target("spirv.Image", void, 1, 0, 1, 0, 0, 0, 0))
declare spir_func i32 @_Z23get_image_channel_order14ocl_image2d_ro(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0))
declare spir_func <4 x float> @_Z11read_imagef14ocl_image2d_ro11ocl_samplerDv2_ff(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0), target("spirv.Sampler"), <2 x float>, float)
