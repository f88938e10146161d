; RUN: llc -mtriple=amdgcn -mcpu=gfx1030 -verify-machineinstrs < %s | FileCheck %s

; v_log_f32 takes no denormals, and v_exp_f32 gives none. So the base is compared
; with 2^-126, and the product with -126.

; CHECK: v_cmp_gt_f32{{.*}}0x800000,
; CHECK: v_log_f32
; CHECK: v_cmp_gt_f32{{.*}}0xc2fc0000,
; CHECK: v_exp_f32
define i32 @f(i32 %b, float %y) {
  %x = bitcast i32 %b to float
  %r = call float @llvm.pow.f32(float %x, float %y)
  %c = bitcast float %r to i32
  ret i32 %c
}
