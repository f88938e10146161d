; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-global-isel -llc-arg=-verify-machineinstrs %s

; The add of the high halves sinks to its use.

define amdgpu_ps float @f(i32 inreg %u, i64 %x, i32 %y, ptr addrspace(1) %p) {
  %b = and i32 %y, 255
  %z = zext i32 %b to i64
  %s = add i64 %x, %z
  %lo = trunc i64 %s to i32
  %h = lshr i64 %s, 32
  %hi = trunc i64 %h to i32
  %hi2 = mul i32 %hi, %y
  store i32 %lo, ptr addrspace(1) %p
  %c = icmp eq i32 %u, 0
  br i1 %c, label %t, label %e
t:
  store volatile i32 %hi2, ptr addrspace(1) %p
  br label %e
e:
  ret float 0.0
}
