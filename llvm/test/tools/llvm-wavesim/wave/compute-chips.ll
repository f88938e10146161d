; What gfx908, gfx90a and gfx942 add: packed floats, AGPRs and matrix products.
; RUN: llvm-wavesim -launches=12 -mcpu=gfx908 %s
; RUN: llvm-wavesim -launches=12 -mcpu=gfx90a %s
; RUN: llvm-wavesim -launches=12 -mcpu=gfx942 %s
; RUN: llvm-wavesim -launches=12 -mcpu=gfx90a -llc-arg=-O0 %s
; RUN: llc -mcpu=gfx90a %s -o - | sed 's/blgp:1/blgp:2/' | not llvm-wavesim -mcpu=gfx90a -asm=- -function=matrix %s | FileCheck %s --check-prefix=WRONG
; RUN: llc -mcpu=gfx90a %s -o - | sed 's/v_pk_mul_f32.*/& neg_hi:[1,0]/' | not llvm-wavesim -mcpu=gfx90a -asm=- -function=pairs %s | FileCheck %s --check-prefix=WRONG
; WRONG: verdict: wrong
target triple = "amdgcn-amd-amdhsa"

define <2 x float> @pairs(<2 x float> %a, <2 x float> %b, float %c) {
  %swapped = shufflevector <2 x float> %b, <2 x float> poison, <2 x i32> <i32 1, i32 0>
  %one = insertelement <2 x float> poison, float %c, i32 0
  %both = shufflevector <2 x float> %one, <2 x float> poison, <2 x i32> zeroinitializer
  %negated = fneg <2 x float> %swapped
  %p = fmul <2 x float> %a, %b
  %s = fadd <2 x float> %p, <float 2.0, float 2.0>
  %r = call <2 x float> @llvm.fma.v2f32(<2 x float> %s, <2 x float> %negated, <2 x float> %both)
  ret <2 x float> %r
}

define amdgpu_kernel void @matrix(ptr addrspace(1) %data) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr <4 x float>, ptr addrspace(1) %data, i32 %id
  %v = load <4 x float>, ptr addrspace(1) %p
  %a = extractelement <4 x float> %v, i32 0
  %b = extractelement <4 x float> %v, i32 3
  %c = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x4f32(float %a, float %b, <4 x float> zeroinitializer, i32 0, i32 0, i32 0)
  %d = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x4f32(float %b, float %a, <4 x float> %c, i32 0, i32 0, i32 1)
  store <4 x float> %d, ptr addrspace(1) %p
  ret void
}
