; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-global-isel -llc-arg=-O0 -llc-arg=-verify-machineinstrs %s

; An internal function that nothing calls is compiled like any other.

target triple = "amdgcn-amd-amdhsa"

define internal i32 @unused(i32 %x) {
  ret i32 %x
}

; LANE:
; BUFFER: %out i32 0 -> 7
define amdgpu_kernel void @seven(ptr addrspace(1) %out) {
  store i32 7, ptr addrspace(1) %out
  ret void
}
