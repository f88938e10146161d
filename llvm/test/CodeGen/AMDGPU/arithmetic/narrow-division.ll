; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx600 -llc-arg=-O0 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1100 -llc-arg=-global-isel -llc-arg=-verify-machineinstrs %s

; A division of operands that look small gives the quotient that the IR says.

; LANE: -4096 8192 -> 0x7fffffff
define i32 @unsigned_of_negative(i32 %x, i32 %y) {
  %a = ashr i32 %x, 12
  %b = ashr i32 %y, 12
  %q = udiv i32 %a, %b
  ret i32 %q
}

; LANE: -4096 40960 -> 5
define i32 @remainder_of_negative(i32 %x, i32 %y) {
  %a = ashr i32 %x, 12
  %b = ashr i32 %y, 12
  %q = urem i32 %a, %b
  ret i32 %q
}

; LANE: -1 0x200000000000 -> 0x7fffffffffffffff
define i64 @wide_unsigned_of_negative(i64 %x, i64 %y) {
  %a = ashr i64 %x, 44
  %b = ashr i64 %y, 44
  %q = udiv i64 %a, %b
  ret i64 %q
}

; LANE: 0x80000000 -1 -> 32768
define i32 @least_by_minus_one(i32 %x, i32 %y) {
  %a = ashr i32 %x, 16
  %b = ashr i32 %y, 16
  %q = sdiv i32 %a, %b
  ret i32 %q
}

; LANE: 0x8000000000000000 -1 -> 0x80000000
; LANE: 0x8000000000000000 0x100000000 -> 0xffffffff80000000
define i64 @wide_least_by_minus_one(i64 %x, i64 %y) {
  %a = ashr i64 %x, 32
  %b = ashr i64 %y, 32
  %q = sdiv i64 %a, %b
  ret i64 %q
}

; LANE: 16777214 3 -> 5592404
define i32 @just_below_an_integer(i32 %x, i32 %y) {
  %a = and i32 %x, 16777215
  %b = and i32 %y, 16777215
  %q = udiv i32 %a, %b
  ret i32 %q
}
