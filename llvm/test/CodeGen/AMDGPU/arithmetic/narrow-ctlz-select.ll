; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx600 -llc-arg=-verify-machineinstrs %s

; Leading zeros are counted within the type, also where -1 stands for none.

define i8 @count_i8(i8 %x) {
  %zeros = call i8 @llvm.ctlz.i8(i8 %x, i1 true)
  %none = icmp eq i8 %x, 0
  %r = select i1 %none, i8 -1, i8 %zeros
  ret i8 %r
}

define i16 @count_i16(i16 %x) {
  %zeros = call i16 @llvm.ctlz.i16(i16 %x, i1 true)
  %none = icmp eq i16 %x, 0
  %r = select i1 %none, i16 -1, i16 %zeros
  ret i16 %r
}

define i7 @count_i7(i7 %x) {
  %zeros = call i7 @llvm.ctlz.i7(i7 %x, i1 true)
  %none = icmp eq i7 %x, 0
  %r = select i1 %none, i7 -1, i7 %zeros
  ret i7 %r
}

define i64 @count_i64(i64 %x) {
  %zeros = call i64 @llvm.ctlz.i64(i64 %x, i1 true)
  %none = icmp eq i64 %x, 0
  %r = select i1 %none, i64 -1, i64 %zeros
  ret i64 %r
}
