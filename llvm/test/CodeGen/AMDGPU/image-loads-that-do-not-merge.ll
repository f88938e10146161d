; RUN: llc -mtriple=amdgcn -mcpu=gfx1030 -verify-machineinstrs < %s | FileCheck %s

; Each function keeps both of its loads.

; CHECK-LABEL: halves:
; CHECK-COUNT-2: image_load
define amdgpu_ps <2 x half> @halves(<8 x i32> inreg %r, i32 %x) {
  %a = call half @llvm.amdgcn.image.load.1d.f16.i32(i32 1, i32 %x, <8 x i32> %r, i32 0, i32 0)
  %b = call half @llvm.amdgcn.image.load.1d.f16.i32(i32 2, i32 %x, <8 x i32> %r, i32 0, i32 0)
  %v = insertelement <2 x half> poison, half %a, i32 0
  %w = insertelement <2 x half> %v, half %b, i32 1
  ret <2 x half> %w
}

; CHECK-LABEL: pairs:
; CHECK-COUNT-2: image_load
define amdgpu_ps float @pairs(<8 x i32> inreg %r, i32 %x) {
  %a = call <2 x half> @llvm.amdgcn.image.load.1d.v2f16.i32(i32 3, i32 %x, <8 x i32> %r, i32 0, i32 0)
  %b = call <2 x half> @llvm.amdgcn.image.load.1d.v2f16.i32(i32 12, i32 %x, <8 x i32> %r, i32 0, i32 0)
  %s = fsub <2 x half> %a, %b
  %f = bitcast <2 x half> %s to float
  ret float %f
}

; CHECK-LABEL: dimensions:
; CHECK-COUNT-2: image_load
define amdgpu_ps float @dimensions(<8 x i32> inreg %r, i32 %x, i32 %y) {
  %a = call float @llvm.amdgcn.image.load.2d.f32.i32(i32 1, i32 %x, i32 %y, <8 x i32> %r, i32 0, i32 0)
  %b = call float @llvm.amdgcn.image.load.1darray.f32.i32(i32 2, i32 %x, i32 %y, <8 x i32> %r, i32 0, i32 0)
  %v = fsub float %a, %b
  ret float %v
}
