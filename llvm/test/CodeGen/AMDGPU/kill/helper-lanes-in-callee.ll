; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-global-isel %s
; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-O0 %s

; Helper lanes get the result of the call, and make none of its stores.

define amdgpu_gfx i32 @note(ptr addrspace(1) %p, i32 %x) noinline {
  store i32 %x, ptr addrspace(1) %p
  ret i32 %x
}

define amdgpu_ps float @main(ptr addrspace(1) %p, i32 %x) {
  %y = call amdgpu_gfx i32 @note(ptr addrspace(1) %p, i32 %x)
  %neighbour = call i32 @llvm.amdgcn.ds.swizzle(i32 %y, i32 32945)
  %w = call i32 @llvm.amdgcn.wqm.i32(i32 %neighbour)
  %f = uitofp i32 %w to float
  ret float %f
}
