; Samples, loads, stores and atomics of images.
; RUN: llvm-wavesim -launches=12 -mcpu=gfx900 %s
; RUN: llvm-wavesim -launches=12 -mcpu=gfx1030 %s
; RUN: llvm-wavesim -launches=12 -mcpu=gfx1100 %s
; RUN: llvm-wavesim -launches=12 -mcpu=gfx1200 %s
; RUN: llvm-wavesim -launches=12 -mcpu=gfx1030 -llc-arg=-global-isel %s

; A sample depends on the coordinates of its helper lanes.
; RUN: llc -mcpu=gfx1030 %s -o - | sed '/s_wqm/d' | not llvm-wavesim -mcpu=gfx1030 -asm=- -function=derivatives %s | FileCheck %s --check-prefix=WRONG
; WRONG: verdict: wrong

; A helper lane must not store.
; RUN: llc -mcpu=gfx900 %s -o - | sed '/s_and_b64 exec, exec/d' | not llvm-wavesim -mcpu=gfx900 -asm=- -function=sample_and_store %s | FileCheck %s --check-prefix=TEXEL
; TEXEL: verdict: wrong {{.*}}of the texel at

; gfx12 has a counter for samples.
; RUN: llc -mcpu=gfx1200 %s -o - | sed 's/s_wait_samplecnt/s_wait_loadcnt/' | not llvm-wavesim -mcpu=gfx1200 -asm=- -function=derivatives %s | FileCheck %s --check-prefix=WAIT
; WAIT: verdict: rule {{.*}}missing wait
target triple = "amdgcn--"

define amdgpu_ps <4 x float> @derivatives(<8 x i32> inreg %image, <4 x i32> inreg %sampler, float %u, float %v) {
  %s = fmul float %u, 3.0
  %r = call <4 x float> @llvm.amdgcn.image.sample.2d.v4f32.f32(i32 15, float %s, float %v, <8 x i32> %image, <4 x i32> %sampler, i1 false, i32 0, i32 0)
  ret <4 x float> %r
}

define amdgpu_ps void @sample_and_store(<8 x i32> inreg %image, <4 x i32> inreg %sampler, <8 x i32> inreg %out, float %u) {
  %low = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %lane = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %low)
  %s = fmul float %u, 3.0
  %r = call <2 x float> @llvm.amdgcn.image.sample.1d.v2f32.f32(i32 10, float %s, <8 x i32> %image, <4 x i32> %sampler, i1 false, i32 0, i32 0)
  call void @llvm.amdgcn.image.store.1d.v2f32.i32(<2 x float> %r, i32 3, i32 %lane, <8 x i32> %out, i32 0, i32 0)
  ret void
}

; llc trims the dmask of the first to the channel that is used.
define amdgpu_ps <4 x float> @forms(<8 x i32> inreg %image, <4 x i32> inreg %sampler, float %u, float %v, i32 %n, half %h) {
  %a = call <4 x float> @llvm.amdgcn.image.sample.c.l.o.2d.v4f32.f32(i32 15, i32 %n, float %v, float %u, float %v, float %u, <8 x i32> %image, <4 x i32> %sampler, i1 false, i32 0, i32 0)
  %b = call <4 x float> @llvm.amdgcn.image.gather4.2d.v4f32.f32(i32 2, float %u, float %v, <8 x i32> %image, <4 x i32> %sampler, i1 false, i32 0, i32 0)
  %c = call float @llvm.amdgcn.image.sample.d.2d.f32.f32.f32(i32 4, float %u, float %v, float %v, float %u, float %u, float %v, <8 x i32> %image, <4 x i32> %sampler, i1 false, i32 0, i32 0)
  %d = call float @llvm.amdgcn.image.getresinfo.2d.f32.i32(i32 2, i32 %n, <8 x i32> %image, i32 0, i32 0)
  %z = extractelement <4 x float> %a, i32 2
  %r0 = insertelement <4 x float> %b, float %z, i32 0
  %r1 = insertelement <4 x float> %r0, float %c, i32 1
  %r2 = insertelement <4 x float> %r1, float %d, i32 2
  ret <4 x float> %r2
}

define amdgpu_ps float @halves(<8 x i32> inreg %image, <4 x i32> inreg %sampler, half %u, half %v) {
  %r = call float @llvm.amdgcn.image.sample.2d.f32.f16(i32 1, half %u, half %v, <8 x i32> %image, <4 x i32> %sampler, i1 false, i32 0, i32 0)
  ret float %r
}

define amdgpu_ps <2 x float> @texels(<8 x i32> inreg %image, <8 x i32> inreg %counts, i32 %x, i32 %y) {
  %t = call float @llvm.amdgcn.image.load.mip.2d.f32.i32(i32 2, i32 %x, i32 %y, i32 %x, <8 x i32> %image, i32 0, i32 0)
  %old = call i32 @llvm.amdgcn.image.atomic.add.2d.i32.i32(i32 %y, i32 %x, i32 1, <8 x i32> %counts, i32 0, i32 0)
  %f = bitcast i32 %old to float
  %r0 = insertelement <2 x float> poison, float %t, i32 0
  %r1 = insertelement <2 x float> %r0, float %f, i32 1
  ret <2 x float> %r1
}
