; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-verify-machineinstrs -llc-arg=-global-isel %s

; A width of 32 keeps all bits, and v_bfe would keep none.

; LANE: 0x12345678 32 -> 0x12345678
define i32 @masked(i32 %x, i32 %w) {
  %s = sub i32 32, %w
  %m = lshr i32 -1, %s
  %r = and i32 %m, %x
  ret i32 %r
}

; LANE: 0x12345678 32 -> 0x12345678
define i32 @unsigned(i32 %x, i32 %w) {
  %s = sub i32 32, %w
  %m = shl i32 %x, %s
  %r = lshr i32 %m, %s
  ret i32 %r
}

; LANE: 0x12345678 32 -> 0x12345678
define i32 @signed(i32 %x, i32 %w) {
  %s = sub i32 32, %w
  %m = shl i32 %x, %s
  %r = ashr i32 %m, %s
  ret i32 %r
}
