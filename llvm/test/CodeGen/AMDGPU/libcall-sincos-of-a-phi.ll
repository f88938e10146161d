; RUN: opt -S -mtriple=amdgcn-amd-amdhsa -passes=amdgpu-simplifylib < %s | FileCheck %s

; The argument is not the last phi of its block.

; CHECK: %y = phi
; CHECK-NEXT: call {{.*}}sincos
target triple = "amdgcn-amd-amdhsa"
declare float @_Z3sinf(float)
declare float @_Z3cosf(float)
define float @_Z6sincosfPU3AS5f(float %x, ptr addrspace(5) %p) { ret float %x }
define float @f(i1 %c, float %a, float %b) {
entry:
  br i1 %c, label %t, label %j
t:
  br label %j
j:
  %x = phi float [ %a, %entry ], [ %b, %t ]
  %y = phi float [ %b, %entry ], [ %a, %t ]
  %s = call float @_Z3sinf(float %x)
  %k = call float @_Z3cosf(float %x)
  %m = fmul float %s, %k
  %r = fadd float %m, %y
  ret float %r
}
