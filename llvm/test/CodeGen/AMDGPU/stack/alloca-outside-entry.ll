; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-O0 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1100 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-global-isel -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1100 -llc-arg=-global-isel -llc-arg=-O0 -llc-arg=-verify-machineinstrs %s

; Allocas outside the entry block have their own bytes in each lane.

define amdgpu_kernel void @main(ptr addrspace(1) %out, i32 %x, i32 %y) {
entry:
  br label %write
write:
  %p = alloca i32, addrspace(5)
  %q = alloca i32, addrspace(5)
  store volatile i32 %x, ptr addrspace(5) %p
  store volatile i32 %y, ptr addrspace(5) %q
  br label %read
read:
  %v = load volatile i32, ptr addrspace(5) %p
  store i32 %v, ptr addrspace(1) %out
  ret void
}
