; RUN: llc -mtriple=amdgcn -mcpu=gfx1030 -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn -mcpu=gfx1030 -global-isel -verify-machineinstrs < %s | FileCheck %s

; A half can be -130. The source is compared with -126.

; CHECK: v_cmp_gt_f32{{.*}}0xc2fc0000
; CHECK: v_exp_f32
define i32 @f(half %x) {
  %e = fpext half %x to float
  %r = call float @llvm.exp2.f32(float %e)
  %i = bitcast float %r to i32
  ret i32 %i
}
