; RUN: llc -O0 -mtriple=spirv64-unknown-unknown %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -O0 -mtriple=spirv64-unknown-unknown %s -o - -filetype=obj | spirv-val %}

; The bits above an integer of odd width are unspecified. No result may depend
; on them.

; CHECK-NOT: NoSignedWrap
; CHECK-DAG: %[[#I8:]] = OpTypeInt 8 0
; CHECK-DAG: %[[#I16:]] = OpTypeInt 16 0
; CHECK-DAG: %[[#I32:]] = OpTypeInt 32 0
; CHECK-DAG: %[[#Four:]] = OpConstant %[[#I8]] 4{{$}}
; CHECK-DAG: %[[#Mask:]] = OpConstant %[[#I8]] 15{{$}}
; CHECK-DAG: %[[#Ones:]] = OpConstant %[[#I32]] 4294967295

; For 8, which is -8 as a nibble, the result is 3.
; CHECK:      %[[#N:]] = OpUConvert %[[#I8]]
; CHECK-NEXT: %[[#Top:]] = OpShiftLeftLogical %[[#I8]] %[[#N]] %[[#Four]]
; CHECK-NEXT: %[[#Signed:]] = OpShiftRightArithmetic %[[#I8]] %[[#Top]] %[[#Four]]
; CHECK-NEXT: OpSLessThan %[[#]] %[[#Signed]]
define spir_func i32 @nib(i32 %word) {
  %n = trunc i32 %word to i4
  %b = icmp slt i4 %n, 0
  %r = select i1 %b, i32 3, i32 6
  ret i32 %r
}

; CHECK:      %[[#Sum:]] = OpIAdd %[[#I8]]
; CHECK-NEXT: %[[#Low:]] = OpBitwiseAnd %[[#I8]] %[[#Sum]] %[[#Mask]]
; CHECK-NEXT: OpUConvert %[[#I32]] %[[#Low]]
define i32 @add_zext(i4 %a, i4 %b) {
  %s = add nsw i4 %a, %b
  %r = zext i4 %s to i32
  ret i32 %r
}

; CHECK:      %[[#A:]] = OpSelect %[[#I32]] %[[#]] %[[#Ones]]
; CHECK-NEXT: %[[#B:]] = OpSelect %[[#I32]] %[[#]] %[[#Ones]]
; CHECK-NEXT: OpSLessThan %[[#]] %[[#A]] %[[#B]]
define i1 @bool_slt(i1 %a, i1 %b) {
  %r = icmp slt i1 %a, %b
  ret i1 %r
}

; CHECK:      %[[#Low:]] = OpBitwiseAnd %[[#I8]] %[[#]] %[[#Mask]]
; CHECK-NEXT: OpSwitch %[[#Low]] %[[#]] 13 %[[#]]
define i32 @switch(i4 %a) {
  switch i4 %a, label %no [i4 -3, label %yes]
yes:
  ret i32 1
no:
  ret i32 2
}

; CHECK:      %[[#Index:]] = OpShiftRightArithmetic %[[#I8]] %[[#]] %[[#Four]]
; CHECK-NEXT: OpPtrAccessChain %[[#]] %[[#]] %[[#Index]]
define i32 @index(ptr addrspace(1) %p, i4 %i) {
  %q = getelementptr i32, ptr addrspace(1) %p, i4 %i
  %r = load i32, ptr addrspace(1) %q
  ret i32 %r
}

; CHECK:      %[[#Low:]] = OpBitwiseAnd %[[#I8]] %[[#]] %[[#Mask]]
; CHECK-NEXT: %[[#Call:]] = OpFunctionCall %[[#I8]] %[[#]] %[[#Low]]
; CHECK-NEXT: %[[#Top:]] = OpShiftLeftLogical %[[#I8]] %[[#Call]] %[[#Four]]
; CHECK-NEXT: %[[#Signed:]] = OpShiftRightArithmetic %[[#I8]] %[[#Top]] %[[#Four]]
; CHECK-NEXT: OpReturnValue %[[#Signed]]
define signext i4 @promised(i4 %a) {
  %r = call i4 @external(i4 zeroext %a)
  ret i4 %r
}
declare i4 @external(i4 zeroext)

; Three bytes are read and written, not four.
; CHECK: OpLoad %[[#I16]] %[[#]] Aligned 4
; CHECK: OpLoad %[[#I8]] %[[#]] Aligned 2
; CHECK: %[[#First:]] = OpUConvert %[[#I16]]
; CHECK: OpStore %[[#]] %[[#First]] Aligned 4
; CHECK: %[[#Second:]] = OpUConvert %[[#I8]]
; CHECK: OpStore %[[#]] %[[#Second]] Aligned 2
define void @copy24(ptr addrspace(1) %p, ptr addrspace(1) %q) {
  %v = load i24, ptr addrspace(1) %p, align 4
  store i24 %v, ptr addrspace(1) %q, align 4
  ret void
}

; spirv-val refuses a second declaration of the vector type or function type.
define <2 x i4> @nibbles(<2 x i4> %a) {
  ret <2 x i4> %a
}
define <2 x i8> @bytes(<2 x i8> %a) {
  ret <2 x i8> %a
}
