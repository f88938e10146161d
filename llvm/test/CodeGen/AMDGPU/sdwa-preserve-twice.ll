; RUN: llvm-wavesim -mcpu=gfx803 -llc-arg=-verify-machineinstrs %s

; Each field can be written by an SDWA instruction.

define amdgpu_ps float @f(i16 %x, i16 %y, i32 %a, i32 %b) {
  %p = add i16 %x, %y
  %p8 = shl i16 %p, 8
  %pz = zext i16 %p8 to i32
  %q = and i32 %a, %b
  %q24 = shl i32 %q, 24
  %r = xor i32 %a, %b
  %r16 = shl i32 %r, 16
  %o1 = or i32 %pz, %q24
  %o2 = or i32 %o1, %r16
  %f = bitcast i32 %o2 to float
  ret float %f
}
