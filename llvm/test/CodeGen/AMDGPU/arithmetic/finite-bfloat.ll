; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s

; For other types the two compares become v_cmp_class.

define i8 @f(bfloat %x, i8 %y) {
  %o = fcmp ord bfloat %x, %x
  %a = call bfloat @llvm.fabs.bf16(bfloat %x)
  %u = fcmp une bfloat %a, 0xR7F80
  %r = and i1 %o, %u
  %s = select i1 %r, i8 %y, i8 3
  ret i8 %s
}
