; RUN: llc -mtriple=amdgcn -mcpu=gfx1030 -verify-machineinstrs < %s | FileCheck %s

; The format has one channel, so the second is 0.

; CHECK-DAG: tbuffer_load_format_xy {{.*}} format:[BUF_FMT_32_FLOAT]
; CHECK-DAG: tbuffer_load_format_x {{.*}} format:[BUF_FMT_32_FLOAT]
define amdgpu_cs <3 x float> @f(<4 x i32> inreg %r) {
  %a = call <2 x float> @llvm.amdgcn.raw.tbuffer.load.v2f32(<4 x i32> %r, i32 0, i32 0, i32 22, i32 0)
  %b = call float @llvm.amdgcn.raw.tbuffer.load.f32(<4 x i32> %r, i32 8, i32 0, i32 22, i32 0)
  %w = shufflevector <2 x float> %a, <2 x float> poison, <3 x i32> <i32 0, i32 1, i32 poison>
  %z = insertelement <3 x float> %w, float %b, i32 2
  ret <3 x float> %z
}
