; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 < %s | FileCheck %s

; Other functions expect rounding to nearest.

; CHECK-LABEL: up:
; CHECK:       v_cvt_f16_f32
; CHECK:       s_setreg_imm32_b32 hwreg(HW_REG_MODE, 2, 2), 0
; CHECK-NEXT:  s_setpc_b64

; CHECK-LABEL: down_then_call:
; CHECK:       v_cvt_f16_f32
; CHECK:       s_setreg_imm32_b32 hwreg(HW_REG_MODE, 2, 2), 0
; CHECK:       s_swappc_b64

define half @up(float %x) {
  %h = call half @llvm.fptrunc.round.f16.f32(float %x, metadata !"round.upward")
  ret half %h
}

declare void @use(half)

define amdgpu_kernel void @down_then_call(float %x) {
  %h = call half @llvm.fptrunc.round.f16.f32(float %x, metadata !"round.downward")
  call void @use(half %h)
  ret void
}
