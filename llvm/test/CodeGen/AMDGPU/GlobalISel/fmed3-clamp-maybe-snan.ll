; RUN: llc -mtriple=amdgcn -mcpu=gfx900 -global-isel -verify-machineinstrs %s -o - | FileCheck %s

; With an input that may be a signalling NaN, fmed3 is a clamp only if its last
; operand is zero.

; CHECK-LABEL: zero_last:
; CHECK: v_max_f32_e64 v0, v0, v0 clamp
define float @zero_last(float %x) {
  %r = call float @llvm.amdgcn.fmed3.f32(float %x, float 1.0, float 0.0)
  ret float %r
}

; CHECK-LABEL: one_last:
; CHECK: v_med3_f32 v0, v0, 0, 1.0
define float @one_last(float %x) {
  %r = call float @llvm.amdgcn.fmed3.f32(float %x, float 0.0, float 1.0)
  ret float %r
}
