; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=bonaire -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs -llc-arg=-global-isel %s

; An infinity less its floor is a NaN, and minnum then gives the limit.

; LANE: 0x7f800000 -> 0x3f7fffff
; LANE: 0xff800000 -> 0x3f7fffff
; LANE: 0x3fc00000 -> 0x3f000000
define float @checks_for_nan(float %x) {
  %floor = call float @llvm.floor.f32(float %x)
  %sub = fsub float %x, %floor
  %min = call float @llvm.minnum.f32(float %sub, float 0x3FEFFFFFE0000000)
  %nan = fcmp uno float %x, 0.0
  %r = select i1 %nan, float %x, float %min
  ret float %r
}

; LANE: 0x7f800000 -> 0x3f7fffff
; LANE: 0xff800000 -> 0
define float @checks_one_infinity(float %x) {
  %floor = call float @llvm.floor.f32(float %x)
  %sub = fsub float %x, %floor
  %min = call float @llvm.minnum.f32(float %sub, float 0x3FEFFFFFE0000000)
  %nan = fcmp uno float %x, 0.0
  %fract = select i1 %nan, float %x, float %min
  %inf = fcmp oeq float %x, 0xFFF0000000000000
  %r = select i1 %inf, float 0.0, float %fract
  ret float %r
}
