; RUN: llc -mtriple=amdgcn -verify-machineinstrs < %s | FileCheck %s

; A sample needs its helper lanes also when no processor is named.

; CHECK:      s_wqm_b64 exec, exec
; CHECK-NEXT: v_add_f32
; CHECK:      image_sample
define amdgpu_ps float @main(<8 x i32> inreg %image, <4 x i32> inreg %sampler, float %x) {
  %u = fadd float %x, 1.0
  %texel = call float @llvm.amdgcn.image.sample.1d.f32.f32(i32 1, float %u, <8 x i32> %image, <4 x i32> %sampler, i1 false, i32 0, i32 0)
  ret float %texel
}
