; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-global-isel -llc-arg=-verify-machineinstrs %s

; The atomic stands in the middle of whole-quad work, and counts live lanes only.

define amdgpu_ps void @count(ptr addrspace(1) inreg %counts, i32 %x) {
  %slot = and i32 %x, 3
  %p = getelementptr i32, ptr addrspace(1) %counts, i32 %slot
  %old = atomicrmw add ptr addrspace(1) %p, i32 1 monotonic
  %neighbour = call i32 @llvm.amdgcn.ds.swizzle(i32 %x, i32 33021)
  %r = call i32 @llvm.amdgcn.wqm.i32(i32 %neighbour)
  call void @llvm.amdgcn.exp.i32(i32 0, i32 1, i32 %r, i32 0, i32 0, i32 0, i1 true, i1 true)
  ret void
}
