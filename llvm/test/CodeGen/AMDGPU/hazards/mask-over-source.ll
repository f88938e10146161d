; RUN: llvm-wavesim -mcpu=gfx1010 -mattr=+wavefrontsize64 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1100 -mattr=+wavefrontsize64 -llc-arg=-global-isel %s

; Each scalar dies in the instruction that makes a mask of it, and its register
; is the first that is free.

define amdgpu_cs float @compares(i32 inreg %a, i32 inreg %b, i32 inreg %c, i32 %x, i32 %y) {
  %p = icmp ult i32 %x, %c
  %q = icmp ult i32 %y, %b
  %r = icmp ult i32 %y, %a
  %pq = xor i1 %p, %q
  %any = or i1 %pq, %r
  %f = select i1 %any, float 1.0, float 2.0
  ret float %f
}

define amdgpu_cs <2 x float> @unused_carry(i32 inreg %a, i32 %x, i64 %y) {
  %wa = zext i32 %a to i64
  %wx = zext i32 %x to i64
  %m = mul i64 %wa, %wx
  %s = add i64 %m, %y
  %f = bitcast i64 %s to <2 x float>
  ret <2 x float> %f
}
