; RUN: opt -S -mtriple=amdgcn-amd-amdhsa -passes=amdgpu-simplifylib -amdgpu-prelink < %s | FileCheck %s

; No flag lets any of these calls change.

; CHECK-COUNT-3: call float @_Z3powff
declare float @_Z3powff(float, float)

define float @pow_abs(float %x, float %y) {
  %a = call float @llvm.fabs.f32(float %x)
  %r = call float @_Z3powff(float %a, float %y)
  ret float %r
}

define float @pow_u(float %x, i32 %n) {
  %y = uitofp i32 %n to float
  %r = call float @_Z3powff(float %x, float %y)
  ret float %r
}

define float @pow_half(float %x) {
  %r = call float @_Z3powff(float %x, float 0.5)
  ret float %r
}

; CHECK: call float @_Z4powrff
; CHECK-COUNT-2: call float @_Z5rootnfi
declare float @_Z4powrff(float, float)
declare float @_Z5rootnfi(float, i32)
define float @powr_and_roots(float %x) {
  %a = call float @_Z4powrff(float %x, float 2.0)
  %b = call float @_Z5rootnfi(float %a, i32 2)
  %c = call float @_Z5rootnfi(float %b, i32 -2)
  ret float %c
}
