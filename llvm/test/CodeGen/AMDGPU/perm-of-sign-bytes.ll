; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s

; The top byte is made of sign bits, and is no byte of %a.

; LANE: 0xd1130000 -> 0xffd113d1
define i32 @f(i32 %a) {
  %x = lshr i32 %a, 24
  %y = lshr i32 %a, 8
  %z = and i32 %y, 65280
  %l = or i32 %z, %x
  %s = ashr i32 %a, 8
  %h = and i32 %s, -65536
  %r = or i32 %l, %h
  ret i32 %r
}
