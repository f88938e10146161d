; RUN: llc -mtriple=spirv64-unknown-unknown %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -mtriple=spirv64-unknown-unknown %s -o - -filetype=obj | spirv-val %}

; The closed form of a sum of longs.
; CHECK-LABEL: Begin function triangle
; CHECK: OpIMul
; CHECK: OpReturnValue
define i64 @triangle(i64 %n) {
  %less = add i64 %n, -1
  %a = zext i64 %n to i65
  %b = zext i64 %less to i65
  %product = mul i65 %a, %b
  %half = lshr i65 %product, 1
  %r = trunc i65 %half to i64
  ret i64 %r
}

; Nine bytes are touched, and no more.
; CHECK-LABEL: Begin function bytes
; CHECK-COUNT-2: OpLoad %[[#Word:]]
; CHECK:     OpLoad
; CHECK-NOT: OpLoad
; CHECK-COUNT-3: OpStore
; CHECK-NOT: OpStore
define void @bytes(ptr addrspace(1) %p, ptr addrspace(1) %q) {
  %v = load i72, ptr addrspace(1) %p
  store i72 %v, ptr addrspace(1) %q
  ret void
}

; CHECK-LABEL: Begin function five
; CHECK-COUNT-5: OpPhi
; CHECK-COUNT-5: OpFAdd
; CHECK-COUNT-5: OpStore
define void @five(ptr addrspace(1) %p, i1 %c) {
entry:
  br label %loop
loop:
  %v = phi <5 x float> [ zeroinitializer, %entry ], [ %next, %loop ]
  %next = fadd <5 x float> %v, <float 1.0, float 2.0, float 3.0, float 4.0, float 5.0>
  br i1 %c, label %loop, label %exit
exit:
  store <5 x float> %next, ptr addrspace(1) %p
  ret void
}
