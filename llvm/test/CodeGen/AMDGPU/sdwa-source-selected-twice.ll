; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx803 -llc-arg=-verify-machineinstrs %s

; The block that takes the byte is converted before the one that takes the half.

; UNIFORM: 0
; LANE: 0x12345678 1 -> 0x13
define amdgpu_ps float @f(i32 inreg %u, i32 %x, i32 %y, ptr addrspace(1) %p) {
  br label %def
use:
  %b = lshr i16 %t16, 8
  %y16 = trunc i32 %y to i16
  %s = add i16 %b, %y16
  store volatile i16 %s, ptr addrspace(1) %p
  %z = zext i16 %s to i32
  br label %out
def:
  %v = bitcast i32 %x to <2 x i16>
  %t16 = extractelement <2 x i16> %v, i32 1
  %y2 = trunc i32 %y to i16
  %k = mul i16 %t16, %y2
  store volatile i16 %k, ptr addrspace(1) %p
  %c2 = icmp eq i32 %u, 0
  br i1 %c2, label %use, label %out
out:
  %o = phi i32 [0, %def], [%z, %use]
  %r = bitcast i32 %o to float
  ret float %r
}
