; RUN: opt -mtriple=amdgcn -passes='print<uniformity>' -disable-output %s 2>&1 | FileCheck %s

; CHECK-LABEL: 'vector':
; CHECK:       DIVERGENT: %r = callbr
define amdgpu_kernel void @vector() {
  %r = callbr i32 asm "", "=v,!i"() to label %a [label %b]
a:
  ret void
b:
  ret void
}

; CHECK-LABEL: 'scalar':
; CHECK-NEXT:  ALL VALUES UNIFORM
define amdgpu_kernel void @scalar() {
  %r = callbr i32 asm "", "=s,!i"() to label %a [label %b]
a:
  ret void
b:
  ret void
}
