; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s

; The pointer is not an offset into the stack.

define void @f(ptr sret(i64) %p) {
  %i = ptrtoint ptr %p to i64
  %h = lshr i64 %i, 20
  %t = and i64 %h, 4095
  store i64 %t, ptr %p
  ret void
}
