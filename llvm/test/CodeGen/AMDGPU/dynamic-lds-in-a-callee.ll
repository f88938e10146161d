; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s

; The attributes are those that the attributor infers before LDS is lowered.

target triple = "amdgcn-amd-amdhsa"
@dyn = external addrspace(3) global [0 x i32], align 4
define internal void @g(i32 %v) noinline "amdgpu-no-lds-kernel-id" {
  store i32 %v, ptr addrspace(3) @dyn
  ret void
}

; UNIFORM: 7
; BUFFER: %out i32 0 -> 7
; LANE:
define amdgpu_kernel void @f(ptr addrspace(1) %out, i32 %x) "amdgpu-no-lds-kernel-id" {
  call void @g(i32 %x)
  %v = load i32, ptr addrspace(3) @dyn
  store i32 %v, ptr addrspace(1) %out
  ret void
}
