; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s

; The select has two conditions, and the add one element.

define i32 @f(<2 x i32> %a) {
  %c = icmp eq <2 x i32> %a, zeroinitializer
  %s = select <2 x i1> %c, <2 x i16> <i16 1, i16 2>, <2 x i16> <i16 3, i16 4>
  %b = bitcast <2 x i16> %s to i32
  %r = add i32 %b, 5
  ret i32 %r
}
