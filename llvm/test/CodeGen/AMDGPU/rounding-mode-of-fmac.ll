; RUN: llc -mtriple=amdgcn -mcpu=gfx1030 -verify-machineinstrs < %s | FileCheck %s

; The mode is put back ahead of the fma.

; CHECK-LABEL: half:
; CHECK: v_cvt_f16_f32
; CHECK: s_setreg_imm32_b32 {{.*}}, 0
; CHECK: v_fmac_f16
define amdgpu_ps half @half(float %x, half %y, half %z) {
  %p = call half @llvm.fptrunc.round.f16.f32(float %x, metadata !"round.upward")
  %r = call half @llvm.fma.f16(half %y, half %z, half %p)
  ret half %r
}
