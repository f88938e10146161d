; RUN: llvm-wavesim -mcpu=gfx803 -llc-arg=-verify-machineinstrs %s

; Before gfx9 a shader cannot ask whether a generic pointer leads to scratch.

define amdgpu_ps float @main(ptr %p, i32 %x) {
  %slot = alloca i32, addrspace(5)
  store volatile i32 %x, ptr addrspace(5) %slot
  store i32 %x, ptr %p
  %l = load volatile i32, ptr addrspace(5) %slot
  %w = call i32 @llvm.amdgcn.wqm.i32(i32 %l)
  %f = uitofp i32 %w to float
  ret float %f
}
