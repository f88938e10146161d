; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1100 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-global-isel -llc-arg=-verify-machineinstrs %s

; A 24-bit multiply ignores the top 8 bits of its operands, also ahead of an
; add.

define i64 @main(i32 %x, i32 %y, i64 %z) {
  %m = call i64 @llvm.amdgcn.mul.u24.i64(i32 %x, i32 %y)
  %r = add i64 %m, %z
  ret i64 %r
}

define i64 @masked(i32 %x, i32 %y, i64 %z) {
  %a = and i32 %x, 16777215
  %b = and i32 %y, 16777215
  %wide.a = zext i32 %a to i64
  %wide.b = zext i32 %b to i64
  %m = mul i64 %wide.a, %wide.b
  %r = add i64 %m, %z
  ret i64 %r
}
