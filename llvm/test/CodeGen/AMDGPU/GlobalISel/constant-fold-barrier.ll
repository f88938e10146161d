; RUN: llc -mtriple=amdgcn -mcpu=gfx900 -O0 -global-isel -verify-machineinstrs %s -o - | FileCheck %s

; CHECK: s_mov_b32 [[K:s[0-9]+]], 4
; CHECK: v_mov_b32_e32 v0, [[K]]
define amdgpu_ps float @bitcast_constant() {
  %f = bitcast i32 4 to float
  ret float %f
}
