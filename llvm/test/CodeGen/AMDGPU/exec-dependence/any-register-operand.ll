; RUN: llc -mtriple=amdgcn -mcpu=gfx900 -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn -mcpu=gfx900 -verify-machineinstrs -global-isel < %s | FileCheck %s

; An "r" operand needs no waterfall loop: a divergent one stays in its VGPR.

; CHECK-LABEL: {{^}}any_register:
; CHECK-NOT:   v_readfirstlane
; CHECK:       ; use s{{[0-9]+}}, v0
define amdgpu_ps void @any_register(i32 inreg %uniform, i32 %divergent) {
  call void asm sideeffect "; use $0, $1", "r,r"(i32 %uniform, i32 %divergent)
  ret void
}
