; A stated result is as wide as the value that it is compared with.
; RUN: llvm-wavesim -mcpu=gfx900 %s

; LANE: 1 -> -1
define i64 @negate(i64 %x) {
  %r = sub i64 0, %x
  ret i64 %r
}

; LANE: 1.5 -> -1.5
define double @flip(double %x) {
  %r = fneg double %x
  ret double %r
}
