; RUN: llc -mtriple=amdgcn -mcpu=gfx1030 < %s | FileCheck %s --check-prefixes=CHECK,GFX10
; RUN: llc -mtriple=amdgcn -mcpu=gfx1100 < %s | FileCheck %s --check-prefixes=CHECK,GFX11

; On a reversed integer operation, DPP would shuffle the other source.

; CHECK-LABEL: minus_neighbour:
; CHECK:       v_mov_b32_dpp
; CHECK:       v_sub_nc_u32_e32

; CHECK-LABEL: shift_by_neighbour:
; GFX10:       v_mov_b32_dpp
; GFX10:       v_lshlrev_b32_e32
; GFX11:       v_lshlrev_b32_dpp

define amdgpu_cs float @minus_neighbour(i32 %x, i32 %y) {
  %d = call i32 @llvm.amdgcn.update.dpp.i32(i32 0, i32 %x, i32 177, i32 15, i32 15, i1 true)
  %s = sub i32 %y, %d
  %f = bitcast i32 %s to float
  ret float %f
}

define amdgpu_cs float @shift_by_neighbour(i32 %x, i32 %y) {
  %d = call i32 @llvm.amdgcn.update.dpp.i32(i32 0, i32 %x, i32 177, i32 15, i32 15, i1 true)
  %s = shl i32 %y, %d
  %f = bitcast i32 %s to float
  ret float %f
}
