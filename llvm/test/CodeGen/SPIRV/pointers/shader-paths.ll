; RUN: llc -mtriple=spirv-unknown-vulkan-compute %s -o - | FileCheck %s --implicit-check-not=OpLifetime --implicit-check-not=OpCopyMemory --implicit-check-not=Alignment
; RUN: %if spirv-tools %{ llc -mtriple=spirv-unknown-vulkan-compute %s -o - -filetype=obj | spirv-val %}

; An access reaches its part by members and elements, whatever offsets the IR has.

%pair = type { float, [4 x i32] }
@count = internal global i32 0, align 4

; CHECK-DAG: %[[#Int:]] = OpTypeInt 32 0
; CHECK-DAG: %[[#One:]] = OpConstant %[[#Int]] 1{{$}}
; CHECK-DAG: %[[#Two:]] = OpConstant %[[#Int]] 2{{$}}
; CHECK-DAG: %[[#Four:]] = OpConstant %[[#Int]] 4{{$}}
; CHECK-DAG: %[[#Count:]] = OpVariable %[[#]] Private

; CHECK:      %[[#Pair:]] = OpVariable %[[#]] Function
; CHECK:      OpStore %[[#Pair]]
; CHECK:      %[[#Fixed:]] = OpInBoundsAccessChain %[[#]] %[[#Pair]] %[[#One]] %[[#Two]]{{$}}
; CHECK-NEXT: OpStore %[[#Fixed]]
; A negative index reaches the member before the array.
; CHECK:      OpBranchConditional
; CHECK:      %[[#First:]] = OpLoad
; CHECK-NEXT: %[[#Before:]] = OpBitcast %[[#Int]] %[[#First]]
; CHECK:      %[[#Index:]] = OpUDiv %[[#Int]] %[[#]] %[[#Four]]
; CHECK-NEXT: %[[#Varying:]] = OpInBoundsAccessChain %[[#]] %[[#Pair]] %[[#One]] %[[#Index]]{{$}}
; CHECK-NEXT: %[[#V:]] = OpLoad %[[#Int]] %[[#Varying]]
; CHECK:      %[[#Either:]] = OpPhi %[[#Int]] %[[#Before]] %[[#]] %[[#V]]
; CHECK-NEXT: OpStore %[[#Count]] %[[#Either]]
; CHECK:      %[[#Bits:]] = OpLoad
; CHECK-NEXT: OpBitcast %[[#Int]] %[[#Bits]]
define i32 @offsets(i32 %i) {
  %p = alloca %pair
  call void @llvm.lifetime.start.p0(i64 20, ptr %p)
  call void @llvm.memset.p0.i32(ptr %p, i8 0, i32 20, i1 false)
  %fixed = getelementptr i8, ptr %p, i32 12
  store i32 7, ptr %fixed
  %array = getelementptr i8, ptr %p, i32 4
  %varying = getelementptr i32, ptr %array, i32 %i
  %v = load i32, ptr %varying
  store i32 %v, ptr @count
  %bits = load i32, ptr %p
  ret i32 %bits
}

; CHECK:      %[[#Caller:]] = OpFunctionParameter
; CHECK:      %[[#Copy:]] = OpVariable
; CHECK:      %[[#Whole:]] = OpLoad %[[#]] %[[#Caller]]
; CHECK-NEXT: OpStore %[[#Copy]] %[[#Whole]]
; CHECK-NEXT: OpInBoundsAccessChain %[[#]] %[[#Copy]]
define void @by_value(ptr byval(%pair) align 4 %p) {
  store float 1.0, ptr %p
  ret void
}
