; RUN: llvm-wavesim -mcpu=gfx600 -llc-arg=-verify-machineinstrs -llc-arg=-global-isel %s

define i64 @main(i64 %x) {
  %r = srem i64 %x, 8
  ret i64 %r
}
