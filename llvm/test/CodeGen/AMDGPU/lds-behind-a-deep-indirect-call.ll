; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s

; The indirect call is two calls below the kernel.

target triple = "amdgcn-amd-amdhsa"
@v = internal addrspace(3) global i32 poison
define internal void @g(i32 %x) noinline {
  store i32 %x, ptr addrspace(3) @v
  ret void
}

define internal void @k(i32 %x) noinline {
  ret void
}

define internal void @m2(i32 %x) noinline {
  %c = icmp ne i32 %x, 0
  %fp = select i1 %c, ptr @g, ptr @k
  call void %fp(i32 %x)
  ret void
}

define internal void @m1(i32 %x) noinline {
  call void @m2(i32 %x)
  ret void
}

; UNIFORM: 7
; BUFFER: %out i32 0 -> 7
; LANE:
define amdgpu_kernel void @f(ptr addrspace(1) %out, i32 %x) {
  store i32 0, ptr addrspace(3) @v
  call void @m1(i32 %x)
  %r = load i32, ptr addrspace(3) @v
  store i32 %r, ptr addrspace(1) %out
  ret void
}
