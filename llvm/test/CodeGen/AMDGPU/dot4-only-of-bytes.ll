; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx90a -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1100 -llc-arg=-verify-machineinstrs %s

; Each function looks much like a sum of products of bytes.

define i32 @ten_bit_factor(i32 %a, i32 %b, i32 %c) {
  %x0s = lshr i32 %a, 0
  %x0 = and i32 %x0s, 1023
  %y0s = lshr i32 %b, 0
  %y0 = and i32 %y0s, 255
  %m0 = mul i32 %x0, %y0
  %x1s = lshr i32 %a, 16
  %x1 = and i32 %x1s, 1023
  %y1s = lshr i32 %b, 8
  %y1 = and i32 %y1s, 255
  %m1 = mul i32 %x1, %y1
  %s = add i32 %m0, %c
  %r = add i32 %m1, %s
  ret i32 %r
}

define i64 @wide_sum(i8 %a0, i8 %b0, i8 %a1, i8 %b1, i64 %c) {
  %x0 = zext i8 %a0 to i64
  %y0 = zext i8 %b0 to i64
  %m0 = mul i64 %x0, %y0
  %x1 = zext i8 %a1 to i64
  %y1 = zext i8 %b1 to i64
  %m1 = mul i64 %x1, %y1
  %s = add i64 %m0, %c
  %r = add i64 %m1, %s
  ret i64 %r
}

define i32 @difference(i32 %a, i32 %b, i32 %c) {
  %x0s = lshr i32 %a, 0
  %x0 = and i32 %x0s, 255
  %y0s = lshr i32 %b, 0
  %y0 = and i32 %y0s, 255
  %m0 = mul i32 %x0, %y0
  %x1s = lshr i32 %a, 8
  %x1 = and i32 %x1s, 255
  %y1s = lshr i32 %b, 8
  %y1 = and i32 %y1s, 255
  %m1 = mul i32 %x1, %y1
  %s = sub i32 %c, %m0
  %r = add i32 %m1, %s
  ret i32 %r
}

define i32 @byte_of_high_dword(i64 %a, i32 %b, i32 %c, i32 %d, i32 %e) {
  %ws = lshr i64 %a, 40
  %w = and i64 %ws, 255
  %x0 = trunc i64 %w to i32
  %y0s = lshr i32 %b, 0
  %y0 = and i32 %y0s, 255
  %x1s = lshr i32 %d, 0
  %x1 = and i32 %x1s, 255
  %y1s = lshr i32 %e, 0
  %y1 = and i32 %y1s, 255
  %m0 = mul i32 %x0, %y0
  %m1 = mul i32 %x1, %y1
  %s = add i32 %m0, %c
  %r = add i32 %m1, %s
  ret i32 %r
}
