; RUN: llc -mtriple=amdgcn -mcpu=gfx90a -verify-machineinstrs < %s | FileCheck %s

; The mode is put back ahead of the fma.

; CHECK-LABEL: f:
; CHECK: v_cvt_f16_f32
; CHECK: s_setreg_imm32_b32 {{.*}}, 0
; CHECK: v_fmac_f64
define double @f(double %w, float %x, double %y) {
  %p = call half @llvm.fptrunc.round.f16.f32(float %x, metadata !"round.upward")
  %e = fpext half %p to double
  %r = call double @llvm.fma.f64(double %y, double %e, double %w)
  ret double %r
}
