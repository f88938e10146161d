; RUN: llvm-wavesim -mcpu=gfx700 -llc-arg=-verify-machineinstrs %s

; LANE: 1.0 -> 1.0
; LANE: 3.0 -> -2.0
define float @main(float %x) {
  %less = fcmp olt float %x, 2.0
  %r = select i1 %less, float %x, float -2.0
  ret float %r
}
