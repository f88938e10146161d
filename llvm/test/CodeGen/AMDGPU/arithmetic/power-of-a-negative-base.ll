; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-global-isel -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=tahiti -llc-arg=-verify-machineinstrs %s

; The logarithms of these bases are exact.

; LANE: -2.0 3.0 -> -8.0
; LANE: -2.0 2.0 -> 4.0
; LANE: -2.0 -1.0 -> -0.5
; LANE: 2.0 3.0 -> 8.0
; LANE: 0x80000000 3.0 -> 0x80000000
; LANE: -1.0 0x7f800000 -> 1.0
; LANE: 0xff800000 0.5 -> 0x7f800000
define float @pow(float %x, float %y) {
  %r = call float @llvm.pow.f32(float %x, float %y)
  ret float %r
}

; LANE: -2.0 3 -> -8.0
define float @powi(float %x, i32 %n) {
  %r = call float @llvm.powi.f32.i32(float %x, i32 %n)
  ret float %r
}

; LANE: -1.0 16777217 -> -1.0
define float @large_odd_exponent(float %x, i32 %n) {
  %r = call float @llvm.powi.f32.i32(float %x, i32 %n)
  ret float %r
}

; LANE: -1.0 2049 -> -1.0
define float @half(float %x, i32 %n) {
  %h = fptrunc float %x to half
  %r = call half @llvm.powi.f16.i32(half %h, i32 %n)
  %e = fpext half %r to float
  ret float %e
}

; LANE: -2.0 4.0 3 -> -8.0 64.0
define <2 x float> @vector(<2 x float> %x, i32 %n) {
  %r = call <2 x float> @llvm.powi.v2f32.i32(<2 x float> %x, i32 %n)
  ret <2 x float> %r
}
