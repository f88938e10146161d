; RUN: llc -mtriple=amdgcn -mcpu=gfx900 -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn -mcpu=gfx900 -global-isel -verify-machineinstrs < %s | FileCheck %s

; A uniform value that the VALU made is read from a lane where an SGPR is due.

; CHECK-LABEL: asm_scalar:
; CHECK:       v_readfirstlane_b32 [[S:s[0-9]+]]
; CHECK:       s_brev_b32 s{{[0-9]+}}, [[S]]
define amdgpu_cs float @asm_scalar(float inreg %u) {
  %v = fmul float %u, 3.0
  %i = bitcast float %v to i32
  %r = call i32 asm "s_brev_b32 $0, $1", "=s,s"(i32 %i)
  %f = bitcast i32 %r to float
  ret float %f
}

; CHECK-LABEL: ret_scalar:
; CHECK:       v_readfirstlane_b32 s0,
define amdgpu_ps i32 @ret_scalar(float inreg %u, float inreg %v) {
  %m = fmul float %u, %v
  %i = bitcast float %m to i32
  ret i32 %i
}
