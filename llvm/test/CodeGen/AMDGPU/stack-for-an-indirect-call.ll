; RUN: llvm-wavesim -mcpu=gfx1030 -mtriple=amdgcn-- -llc-arg=-verify-machineinstrs %s

; The callee has a frame.

define internal i32 @a(i32 %i) noinline {
  %s = alloca [64 x i32], addrspace(5)
  %p = getelementptr i32, ptr addrspace(5) %s, i32 %i
  store volatile i32 42, ptr addrspace(5) %p
  %v = load volatile i32, ptr addrspace(5) %p
  ret i32 %v
}

define internal i32 @b(i32 %i) noinline {
  ret i32 %i
}

; UNIFORM: 0
; LANE:
; BUFFER: %o i32 0 -> 42
define amdgpu_kernel void @f(ptr addrspace(1) %o, i32 %n) {
  %c = icmp eq i32 %n, 0
  %fp = select i1 %c, ptr @a, ptr @b
  %v = call i32 %fp(i32 %n)
  store i32 %v, ptr addrspace(1) %o
  ret void
}
