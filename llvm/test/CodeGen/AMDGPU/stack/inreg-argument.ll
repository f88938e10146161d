; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-verify-machineinstrs -mtriple=amdgcn-amd-amdhsa %s
; RUN: llvm-wavesim -mcpu=gfx1100 -llc-arg=-verify-machineinstrs -mtriple=amdgcn-amd-amdhsa %s
; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-global-isel -mtriple=amdgcn-amd-amdhsa %s
; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-O0 -mtriple=amdgcn-amd-amdhsa %s

; Both sides agree on the SGPRs of the arguments, whichever implicit inputs each
; knows of.

define hidden i32 @sum(i32 inreg %a, <4 x i32> inreg %b) noinline "amdgpu-no-dispatch-ptr" {
  %last = extractelement <4 x i32> %b, i32 3
  %r = add i32 %a, %last
  ret i32 %r
}

; UNIFORM: 6 1 2 3 4
; BUFFER: %out i32 0 -> 10
; LANE:
define amdgpu_kernel void @main(ptr addrspace(1) %out, i32 %a, <4 x i32> %b) {
  %r = call i32 @sum(i32 inreg %a, <4 x i32> inreg %b)
  store i32 %r, ptr addrspace(1) %out
  ret void
}
