; RUN: llvm-wavesim -mcpu=gfx90a -llc-arg=-verify-machineinstrs %s

; An add would flush the denormal and quiet the NaN.

; LANE: 1 0x7f800001 -> 0x80000001 0xff800001
define <2 x float> @negate(<2 x float> %a) "denormal-fp-math-f32"="preserve-sign,preserve-sign" {
  %r = fneg <2 x float> %a
  ret <2 x float> %r
}
