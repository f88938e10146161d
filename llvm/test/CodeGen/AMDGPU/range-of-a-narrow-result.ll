; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-verify-machineinstrs %s

; The callee leaves other bits above its result.

; LANE: 0x12345605 -> 5
define i32 @f(i32 %x) {
  %m = and i32 %x, -241
  %v = call noundef range(i8 0, 16) i8 @g(i32 %m)
  %z = zext i8 %v to i32
  ret i32 %z
}

define internal i8 @g(i32 %x) noinline {
  %t = trunc i32 %x to i8
  ret i8 %t
}
