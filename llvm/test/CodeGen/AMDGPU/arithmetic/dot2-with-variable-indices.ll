; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s

; Both indices are 0.

; LANE: 1.0 2.0 3.0 4.0 0 0 0.0 -> 6.0
define float @f(<2 x half> %a, <2 x half> %b, i32 %i, i32 %j, float %z) {
  %a0 = extractelement <2 x half> %a, i32 %i
  %b0 = extractelement <2 x half> %b, i32 %i
  %a1 = extractelement <2 x half> %a, i32 %j
  %b1 = extractelement <2 x half> %b, i32 %j
  %x0 = fpext half %a0 to float
  %y0 = fpext half %b0 to float
  %x1 = fpext half %a1 to float
  %y1 = fpext half %b1 to float
  %m = call contract float @llvm.fma.f32(float %x1, float %y1, float %z)
  %r = call contract float @llvm.fma.f32(float %x0, float %y0, float %m)
  ret float %r
}
