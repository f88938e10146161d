; RUN: llc -mtriple=amdgcn -mcpu=gfx900 -verify-machineinstrs < %s | FileCheck %s

; The join must round to nearest again, as one arm does not.

; CHECK: s_setreg_imm32_b32 hwreg(HW_REG_MODE, 2, 1), 1
; CHECK: s_setreg_imm32_b32 hwreg(HW_REG_MODE, 2, {{[12]}}), 0
; CHECK-NEXT: v_cvt_f16_f32_e32 v{{[0-9]+}}, v1
; CHECK-NEXT: v_add_f16
define amdgpu_ps half @f(i32 inreg %u, float %x, float %y) {
  %c = icmp eq i32 %u, 0
  br i1 %c, label %b, label %a
a:
  %p = call half @llvm.fptrunc.round.f16.f32(float %x, metadata !"round.upward")
  br label %e
b:
  %q = fptrunc float %x to half
  br label %e
e:
  %h = phi half [%p, %a], [%q, %b]
  %t = fptrunc float %y to half
  %r = fadd half %h, %t
  ret half %r
}
