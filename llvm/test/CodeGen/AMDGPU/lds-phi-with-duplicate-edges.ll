; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs -llc-arg=-O0 %s

; Two cases of the switch bring the variable to the phi.

target triple = "amdgcn-amd-amdhsa"
@dyn = external addrspace(3) global [0 x i32], align 4
define internal i32 @g(i32 %i, ptr addrspace(3) %q) noinline {
e:
  switch i32 %i, label %d [i32 1, label %x
                           i32 5, label %x]
d:
  store volatile i32 3, ptr addrspace(3) %q
  br label %x
x:
  %p = phi ptr addrspace(3) [@dyn, %e], [@dyn, %e], [%q, %d]
  %v = load i32, ptr addrspace(3) %p
  ret i32 %v
}

; UNIFORM: 1
; LANE:
; BUFFER: %o i32 0 -> 42
define amdgpu_kernel void @f(ptr addrspace(1) %o, i32 %n) {
  store i32 42, ptr addrspace(3) @dyn
  %v = call i32 @g(i32 %n, ptr addrspace(3) getelementptr (i32, ptr addrspace(3) @dyn, i32 1))
  store i32 %v, ptr addrspace(1) %o
  ret void
}
