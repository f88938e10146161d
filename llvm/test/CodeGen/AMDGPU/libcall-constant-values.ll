; RUN: opt -S -mtriple=amdgcn-amd-amdhsa -passes=amdgpu-simplifylib < %s | FileCheck %s

; A call is folded to its value, or left alone.

; CHECK: ret float 0x3FE193EA80000000
; CHECK: ret float -2.0
; CHECK: ret <2 x half> <half 0xH3C00, half 0xH3C00>
target triple = "amdgcn-amd-amdhsa"
declare float @_Z5atanhf(float)
declare float @_Z5rootnfi(float, i32)

define float @atanh_half() {
  %r = call fast float @_Z5atanhf(float 0.5)
  ret float %r
}

define float @rootn_neg() {
  %r = call fast float @_Z5rootnfi(float -8.0, i32 3)
  ret float %r
}

declare <2 x half> @_Z4sqrtDv2_Dh(<2 x half>)
define <2 x half> @halves() {
  %r = call <2 x half> @_Z4sqrtDv2_Dh(<2 x half> <half 1.0, half 1.0>)
  ret <2 x half> %r
}

; CHECK: ret float 0xC0356A9A00000000
declare float @_Z5asinhf(float)
define float @asinh_of_a_large_negative() {
  %r = call fast float @_Z5asinhf(float -1.0e9)
  ret float %r
}

; An undefined element does not make the others zero.
; CHECK: call fast <2 x float> {{.*}}exp{{.*}}(<2 x float> <float 2.0
declare <2 x float> @_Z3expDv2_f(<2 x float>)
define <2 x float> @partly_undefined() {
  %r = call fast <2 x float> @_Z3expDv2_f(<2 x float> <float 2.0, float undef>)
  ret <2 x float> %r
}
