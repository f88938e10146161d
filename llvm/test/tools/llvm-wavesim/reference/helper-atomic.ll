; A helper lane makes no atomic, so its result is open.
; RUN: llvm-wavesim -mcpu=gfx1030 %s

define amdgpu_ps float @main(ptr addrspace(1) %p, i32 %x) {
  %old = atomicrmw add ptr addrspace(1) %p, i32 %x monotonic
  %neighbour = call i32 @llvm.amdgcn.ds.swizzle(i32 %old, i32 32945)
  %w = call i32 @llvm.amdgcn.wqm.i32(i32 %neighbour)
  %f = bitcast i32 %w to float
  ret float %f
}
