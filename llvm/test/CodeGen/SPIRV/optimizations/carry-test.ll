; RUN: llc -mtriple=spirv64-unknown-unknown -O2 %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -mtriple=spirv64-unknown-unknown -O2 %s -o - -filetype=obj | spirv-val %}
; RUN: llc -mtriple=spirv64-unknown-unknown -O0 %s -o %t.O0
; RUN: llc -mtriple=spirv64-unknown-unknown -O2 %s -o - | diff - %t.O0

; Nothing between the input and selection makes an intrinsic of a carry test.

; CHECK: %[[#Sum:]] = OpIAdd %[[#]] %[[#A:]] %[[#]]
; CHECK: OpULessThan %[[#]] %[[#Sum]] %[[#A]]
define spir_kernel void @k(ptr addrspace(1) %out, i32 %a, i32 %b) {
  %s = add i32 %a, %b
  %c = icmp ult i32 %s, %a
  %z = zext i1 %c to i32
  %r = xor i32 %s, %z
  store i32 %r, ptr addrspace(1) %out
  ret void
}
