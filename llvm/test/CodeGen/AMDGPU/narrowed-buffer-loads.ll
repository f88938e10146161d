; RUN: opt -mtriple=amdgcn -mcpu=gfx1100 -passes=instcombine < %s | llc -mtriple=amdgcn -mcpu=gfx1100 -verify-machineinstrs | FileCheck %s

; The elements that are used span three halves, and six dwords.

; CHECK: buffer_load_b64
define amdgpu_ps half @halves(<4 x i32> inreg %r, i32 %o) {
  %v = call <4 x half> @llvm.amdgcn.raw.buffer.load.v4f16(<4 x i32> %r, i32 %o, i32 0, i32 0)
  %a = extractelement <4 x half> %v, i32 0
  %b = extractelement <4 x half> %v, i32 2
  %s = fadd half %a, %b
  ret half %s
}

; CHECK: s_buffer_load_b256
define amdgpu_ps float @dwords(<4 x i32> inreg %r, i32 inreg %o) {
  %v = call <8 x float> @llvm.amdgcn.s.buffer.load.v8f32(<4 x i32> %r, i32 %o, i32 0)
  %a = extractelement <8 x float> %v, i32 0
  %b = extractelement <8 x float> %v, i32 5
  %s = fadd float %a, %b
  ret float %s
}
