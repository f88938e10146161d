; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s

; a.b0*b.b1 - b.b0*a.b1 = 1*4 - 3*2
; LANE: 0x0201 0x0403 -> -2
define i32 @f(i32 %a, i32 %b) {
  %a0 = and i32 %a, 255
  %as = lshr i32 %a, 8
  %a1 = and i32 %as, 255
  %b0 = and i32 %b, 255
  %bs = lshr i32 %b, 8
  %b1 = and i32 %bs, 255
  %p = mul i32 %a0, %b1
  %q = mul i32 %b0, %a1
  %r = sub i32 %p, %q
  ret i32 %r
}
