; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s

; The target of the indirect call calls the function that needs the kernel id.

target triple = "amdgcn-amd-amdhsa"

@dyn = external addrspace(3) global [0 x i32], align 4
@tab = internal addrspace(4) constant [16 x i32] [i32 1000, i32 1000, i32 1000, i32 1000, i32 1000, i32 1000, i32 1000, i32 1000, i32 1000, i32 1000, i32 1000, i32 1000, i32 1000, i32 1000, i32 1000, i32 1000], align 64
@st = internal addrspace(3) global [4 x i32] poison

define internal i32 @leaf(i32 %i) #0 {
  %p = getelementptr i32, ptr addrspace(3) @dyn, i32 %i
  %v = load i32, ptr addrspace(3) %p, align 4
  ret i32 %v
}

define internal i32 @a(i32 %i) #0 {
  %t = load volatile <16 x i32>, ptr addrspace(4) @tab, align 64
  %v = call i32 @leaf(i32 %i)
  %w = add i32 %v, 1
  ret i32 %w
}

define internal i32 @b(i32 %i) #0 {
  ret i32 %i
}

; UNIFORM: 0
; LANE:
; BUFFER: %o i32 0 -> 43
define amdgpu_kernel void @f(ptr addrspace(1) %o, i32 %n) "amdgpu-no-lds-kernel-id" {
  store volatile i32 7, ptr addrspace(3) @st, align 4
  store i32 42, ptr addrspace(3) @dyn, align 4
  %c = icmp eq i32 %n, 0
  %fp = select i1 %c, ptr @a, ptr @b
  %v = call i32 %fp(i32 0)
  store i32 %v, ptr addrspace(1) %o, align 4
  ret void
}

attributes #0 = { noinline "amdgpu-no-lds-kernel-id" }
