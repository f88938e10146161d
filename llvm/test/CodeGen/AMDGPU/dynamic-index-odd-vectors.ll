; RUN: llc -mtriple=amdgcn -mcpu=gfx900 -O0 -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn -mcpu=gfx1100 -O0 -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn -mcpu=gfx1030 -amdgpu-use-divergent-register-indexing -verify-machineinstrs < %s | FileCheck %s

; No indirect move has these sizes, so each element that can change or be picked
; gets a select.

; CHECK-LABEL: insert_v3f32:
; CHECK-COUNT-3: v_cndmask_b32
define <3 x float> @insert_v3f32(<3 x float> %v, float %x, i32 %i) {
  %r = insertelement <3 x float> %v, float %x, i32 %i
  ret <3 x float> %r
}

; CHECK-LABEL: extract_v3f32:
; CHECK-COUNT-2: v_cndmask_b32
define float @extract_v3f32(<3 x float> %v, i32 %i) {
  %r = extractelement <3 x float> %v, i32 %i
  ret float %r
}

; CHECK-LABEL: insert_v5f32:
; CHECK-COUNT-5: v_cndmask_b32
define <5 x float> @insert_v5f32(<5 x float> %v, float %x, i32 %i) {
  %r = insertelement <5 x float> %v, float %x, i32 %i
  ret <5 x float> %r
}

; CHECK-LABEL: extract_v5f32:
; CHECK-COUNT-4: v_cndmask_b32
define float @extract_v5f32(<5 x float> %v, i32 %i) {
  %r = extractelement <5 x float> %v, i32 %i
  ret float %r
}

; CHECK-LABEL: insert_v6i32:
; CHECK-COUNT-6: v_cndmask_b32
define <6 x i32> @insert_v6i32(<6 x i32> %v, i32 %x, i32 %i) {
  %r = insertelement <6 x i32> %v, i32 %x, i32 %i
  ret <6 x i32> %r
}

; CHECK-LABEL: extract_v6i32:
; CHECK-COUNT-5: v_cndmask_b32
define i32 @extract_v6i32(<6 x i32> %v, i32 %i) {
  %r = extractelement <6 x i32> %v, i32 %i
  ret i32 %r
}

; CHECK-LABEL: insert_v7i32:
; CHECK-COUNT-7: v_cndmask_b32
define <7 x i32> @insert_v7i32(<7 x i32> %v, i32 %x, i32 %i) {
  %r = insertelement <7 x i32> %v, i32 %x, i32 %i
  ret <7 x i32> %r
}

; CHECK-LABEL: extract_v7i32:
; CHECK-COUNT-6: v_cndmask_b32
define i32 @extract_v7i32(<7 x i32> %v, i32 %i) {
  %r = extractelement <7 x i32> %v, i32 %i
  ret i32 %r
}

; CHECK-LABEL: insert_v3f64:
; CHECK-COUNT-6: v_cndmask_b32
define <3 x double> @insert_v3f64(<3 x double> %v, double %x, i32 %i) {
  %r = insertelement <3 x double> %v, double %x, i32 %i
  ret <3 x double> %r
}

; CHECK-LABEL: extract_v3f64:
; CHECK-COUNT-4: v_cndmask_b32
define double @extract_v3f64(<3 x double> %v, i32 %i) {
  %r = extractelement <3 x double> %v, i32 %i
  ret double %r
}
