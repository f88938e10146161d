; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s

; -0.0 has a bit set, so a mask or a shift cannot supply it.

; LANE: 0x3c00 -> 0x3c00 0x8000
define <2 x half> @high(half %a) {
  %r = insertelement <2 x half> <half poison, half -0.0>, half %a, i32 0
  ret <2 x half> %r
}

define <2 x half> @low(<2 x half> %a) {
  %r = insertelement <2 x half> %a, half -0.0, i32 0
  ret <2 x half> %r
}
