; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-global-isel %s
; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-O0 %s

; Through a generic pointer, helper lanes store to their scratch and nowhere else.

define amdgpu_ps float @main(ptr %p, i32 %x) {
  store i32 %x, ptr %p
  %l = load volatile i32, ptr %p
  %y = mul i32 %x, %l
  %w = call i32 @llvm.amdgcn.wqm.i32(i32 %y)
  %f = uitofp i32 %w to float
  ret float %f
}

define amdgpu_ps float @to_scratch(i32 %x) {
  %slot = alloca [4 x i32], addrspace(5)
  %p = addrspacecast ptr addrspace(5) %slot to ptr
  store volatile i32 %x, ptr %p
  %l = load volatile i32, ptr addrspace(5) %slot
  %neighbor = call i32 @llvm.amdgcn.ds.swizzle(i32 %l, i32 32945)
  %w = call i32 @llvm.amdgcn.wqm.i32(i32 %neighbor)
  %f = uitofp i32 %w to float
  ret float %f
}
