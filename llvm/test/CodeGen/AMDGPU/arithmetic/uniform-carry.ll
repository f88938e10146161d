; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1100 -llc-arg=-verify-machineinstrs %s

; Every lane gets the unsigned carry of a uniform low half.

define amdgpu_cs float @high_word(i64 inreg %a, i64 inreg %b, i64 %c) {
  %al = zext i64 %a to i128
  %bl = zext i64 %b to i128
  %ch = zext i64 %c to i128
  %cs = shl i128 %ch, 64
  %both = or i128 %al, %cs
  %sum = add i128 %both, %bl
  %top = lshr i128 %sum, 64
  %h = trunc i128 %top to i32
  %f = bitcast i32 %h to float
  ret float %f
}

define amdgpu_cs float @borrow(i64 inreg %a, i64 inreg %b, i64 %c) {
  %al = zext i64 %a to i128
  %bl = zext i64 %b to i128
  %ch = zext i64 %c to i128
  %cs = shl i128 %ch, 64
  %both = or i128 %al, %cs
  %sum = sub i128 %both, %bl
  %top = lshr i128 %sum, 64
  %h = trunc i128 %top to i32
  %f = bitcast i32 %h to float
  ret float %f
}

; UNIFORM: -1 1
; LANE: 5 6 -> 0xc
; LANE: 7 8 -> 0x10
define amdgpu_cs float @overflow_bit(i32 inreg %a, i32 inreg %b, i32 %x, i32 %y) {
  %low = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %a, i32 %b)
  %carry = extractvalue { i32, i1 } %low, 1
  %one = zext i1 %carry to i32
  %sum = add i32 %x, %y
  %high = add i32 %sum, %one
  %f = bitcast i32 %high to float
  ret float %f
}
