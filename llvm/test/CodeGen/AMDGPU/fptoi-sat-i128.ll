; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s

; The result is the top dword of the integer.

; LANE: 0x7f000000 -> 0x7fffffff
; LANE: 0x7e800000 -> 0x40000000
; LANE: 0xff800000 -> 0x80000000
; LANE: 0x7fc00000 -> 0
define amdgpu_ps float @signed(float %a) {
  %r = call i128 @llvm.fptosi.sat.i128.f32(float %a)
  %high = lshr i128 %r, 96
  %top = trunc i128 %high to i32
  %bits = bitcast i32 %top to float
  ret float %bits
}

; LANE: 0x7f800000 -> 0xffffffff
; LANE: 0x7f000000 -> 0x80000000
; LANE: 0xbf800000 -> 0
; LANE: 0x7fc00000 -> 0
define amdgpu_ps float @unsigned(float %a) {
  %r = call i128 @llvm.fptoui.sat.i128.f32(float %a)
  %high = lshr i128 %r, 96
  %top = trunc i128 %high to i32
  %bits = bitcast i32 %top to float
  ret float %bits
}
