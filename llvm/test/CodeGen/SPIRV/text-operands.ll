; RUN: llc -mtriple=spirv64-unknown-unknown %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -mtriple=spirv64-unknown-unknown %s -o - -filetype=obj | spirv-val %}

; The text is what the assembler needs to give the binary.

; CHECK-DAG: OpName %[[#]] "a\\b\"c"
; CHECK-DAG: %[[#Half:]] = OpTypeFloat 16
; CHECK-DAG: %[[#Float:]] = OpTypeFloat 32
; CHECK-DAG: %[[#Double:]] = OpTypeFloat 64
; CHECK-DAG: OpConstant %[[#Half]] 1.5{{$}}
; CHECK-DAG: OpConstant %[[#Half]] -0x1p+16{{$}}
; CHECK-DAG: OpConstant %[[#Float]] -0x1.800002p+128{{$}}
; CHECK-DAG: OpConstant %[[#Double]] 0x1p+1024{{$}}
; CHECK-DAG: OpConstant %[[#Double]] 0x1.0000000000001p+1024{{$}}
; CHECK-DAG: OpSpecConstant %[[#Double]] 2.5{{$}}
; CHECK-DAG: OpSpecConstant %[[#]] 4294967299{{$}}
; CHECK: OpLifetimeStart %[[#]] 0{{$}}
; CHECK: OpVectorShuffle %[[#]] %[[#]] %[[#]] 1 4294967295{{$}}
; CHECK: vstore_halfn_r %[[#]] %[[#]] %[[#]] RTZ{{$}}
; CHECK: OpSwitch %[[#]] %[[#]] 18446744073709551614 %[[#]] 4294967299 %[[#]] 7 %[[#]]{{$}}
define spir_kernel void @k(ptr addrspace(1) %out, i64 %key, <2 x float> %v) {
entry:
  %"a\5Cb\22c" = alloca i32
  call void @llvm.lifetime.start.p0(i64 4, ptr %"a\5Cb\22c")
  store half 1.5, ptr addrspace(1) %out
  store half 0xHFC00, ptr addrspace(1) %out
  store float 0xFFF8000020000000, ptr addrspace(1) %out
  store double 0x7FF0000000000000, ptr addrspace(1) %out
  store double 0x7FF0000000000001, ptr addrspace(1) %out
  %real = call spir_func double @_Z20__spirv_SpecConstantid(i32 0, double 2.5)
  %long = call spir_func i64 @_Z20__spirv_SpecConstantix(i32 1, i64 4294967299)
  %w = shufflevector <2 x float> %v, <2 x float> %v, <2 x i32> <i32 1, i32 poison>
  call spir_func void @_Z16vstore_half2_rtzDv2_fmPU3AS1Dh(<2 x float> %w, i64 %long, ptr addrspace(1) %out)
  switch i64 %key, label %end [ i64 -2, label %other
                                i64 4294967299, label %other
                                i64 7, label %other ]
other:
  store double %real, ptr addrspace(1) %out
  br label %end
end:
  ret void
}

declare spir_func double @_Z20__spirv_SpecConstantid(i32, double)
declare spir_func i64 @_Z20__spirv_SpecConstantix(i32, i64)
declare spir_func void @_Z16vstore_half2_rtzDv2_fmPU3AS1Dh(<2 x float>, i64, ptr addrspace(1))
