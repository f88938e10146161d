; RUN: llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx900 -global-isel -verify-machineinstrs < %s | FileCheck %s

; s4 is saved for the caller, and then read as the argument.

; CHECK: v_writelane_b32 v{{[0-9]+}}, s4,
; CHECK: s_cmp_eq_u32 s4, 0
target triple = "amdgcn-amd-amdpal"
define amdgpu_gfx i32 @r(i32 inreg %n) {
  %z = icmp eq i32 %n, 0
  br i1 %z, label %bot, label %deep
deep:
  %m = sub i32 %n, 1
  %b = call amdgpu_gfx i32 @r(i32 inreg %m)
  ret i32 %b
bot:
  ret i32 1
}
