; RUN: llc -mtriple=amdgcn -mcpu=gfx1200 -verify-machineinstrs < %s | FileCheck %s

; Each function keeps both of its loads.

; CHECK-LABEL: channels:
; CHECK-DAG: image_load {{.*}} dmask:0x1
; CHECK-DAG: image_load {{.*}} dmask:0x8
define amdgpu_ps <2 x float> @channels(<8 x i32> inreg %r, i32 %s, i32 %t) {
  %a = call float @llvm.amdgcn.image.load.2dmsaa.f32.i32(i32 1, i32 %s, i32 %t, i32 0, <8 x i32> %r, i32 0, i32 0)
  %b = call float @llvm.amdgcn.image.load.2dmsaa.f32.i32(i32 8, i32 %s, i32 %t, i32 1, <8 x i32> %r, i32 0, i32 0)
  %v = insertelement <2 x float> poison, float %a, i32 0
  %w = insertelement <2 x float> %v, float %b, i32 1
  ret <2 x float> %w
}

; CHECK-LABEL: status:
; CHECK-COUNT-2: image_load {{.*}} tfe
define amdgpu_ps float @status(<8 x i32> inreg %r, i32 %s, i32 %t) {
  %a = call {float,i32} @llvm.amdgcn.image.load.2dmsaa.sl_f32i32s.i32(i32 1, i32 %s, i32 %t, i32 0, <8 x i32> %r, i32 1, i32 0)
  %b = call {float,i32} @llvm.amdgcn.image.load.2dmsaa.sl_f32i32s.i32(i32 1, i32 %s, i32 %t, i32 1, <8 x i32> %r, i32 1, i32 0)
  %x = extractvalue {float,i32} %a, 0
  %y = extractvalue {float,i32} %b, 0
  %z = fadd float %x, %y
  ret float %z
}
