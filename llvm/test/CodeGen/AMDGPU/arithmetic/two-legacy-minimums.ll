; RUN: llc -mtriple=amdgcn -mcpu=gfx700 -verify-machineinstrs < %s | FileCheck %s

; v_min3_f32 treats a NaN otherwise than two legacy minimums do.

; CHECK-LABEL: {{^}}minimum:
; CHECK-COUNT-2: v_min_legacy_f32
define float @minimum(float %a, float %b, float %c) {
  %first = fcmp olt float %a, %b
  %ab = select i1 %first, float %a, float %b
  %second = fcmp olt float %ab, %c
  %abc = select i1 %second, float %ab, float %c
  ret float %abc
}
