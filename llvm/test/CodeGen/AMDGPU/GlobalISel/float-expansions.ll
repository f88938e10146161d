; RUN: llvm-wavesim -mcpu=tahiti -llc-arg=-verify-machineinstrs -llc-arg=-global-isel %s
; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-verify-machineinstrs -llc-arg=-global-isel %s
; RUN: llvm-wavesim -mcpu=gfx1100 -llc-arg=-verify-machineinstrs -llc-arg=-global-isel %s

; LANE: 0 0x80000000 -> 0x80000000
; LANE: 0x80000000 0 -> 0x80000000
; LANE: 0x7fc00000 0 -> 0x7fc00000
; LANE: 0x3f800000 0x40000000 -> 0x3f800000
define amdgpu_ps float @minimum(float %a, float %b) {
  %r = call float @llvm.minimum.f32(float %a, float %b)
  ret float %r
}

; LANE: 0 0x80000000 -> 0
; LANE: 0x80000000 0 -> 0
; LANE: 0 0x7fc00000 -> 0x7fc00000
define amdgpu_ps float @maximum(float %a, float %b) {
  %r = call float @llvm.maximum.f32(float %a, float %b)
  ret float %r
}

; LANE: 0x4f000000 -> 0x7fffffff
; LANE: 0x4effffff -> 0x7fffff80
; LANE: 0xff800000 -> 0x80000000
; LANE: 0x7fc00000 -> 0
define amdgpu_ps float @signed(float %a) {
  %r = call i32 @llvm.fptosi.sat.i32.f32(float %a)
  %bits = bitcast i32 %r to float
  ret float %bits
}

; LANE: 0x4f800000 -> 0xffffffff
; LANE: 0xbf800000 -> 0
; LANE: 0x40200000 -> 2
; LANE: 0x7fc00000 -> 0
define amdgpu_ps float @unsigned(float %a) {
  %r = call i32 @llvm.fptoui.sat.i32.f32(float %a)
  %bits = bitcast i32 %r to float
  ret float %bits
}
