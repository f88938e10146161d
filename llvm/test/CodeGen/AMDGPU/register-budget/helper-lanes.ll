; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1100 -llc-arg=-O0 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-global-isel -llc-arg=-verify-machineinstrs %s

; The stores need exact mode and many registers, so the %own values are spilled
; around them. The lane then reads them from its neighbour, which may be a helper.

define amdgpu_ps void @main(ptr addrspace(1) %p, i32 %x) "amdgpu-num-vgpr"="8" {
  %own0 = mul i32 %x, 1001
  %own1 = mul i32 %x, 1003
  %own2 = mul i32 %x, 1005
  %own3 = mul i32 %x, 1007
  %own4 = mul i32 %x, 1009
  %own5 = mul i32 %x, 1011
  %wide = load volatile <4 x i32>, ptr addrspace(1) %p
  store volatile <4 x i32> %wide, ptr addrspace(1) %p
  %other0 = call i32 @llvm.amdgcn.ds.swizzle(i32 %own0, i32 32945)
  %sum0 = add i32 %other0, 0
  %other1 = call i32 @llvm.amdgcn.ds.swizzle(i32 %own1, i32 32945)
  %sum1 = add i32 %other1, %sum0
  %other2 = call i32 @llvm.amdgcn.ds.swizzle(i32 %own2, i32 32945)
  %sum2 = add i32 %other2, %sum1
  %other3 = call i32 @llvm.amdgcn.ds.swizzle(i32 %own3, i32 32945)
  %sum3 = add i32 %other3, %sum2
  %other4 = call i32 @llvm.amdgcn.ds.swizzle(i32 %own4, i32 32945)
  %sum4 = add i32 %other4, %sum3
  %other5 = call i32 @llvm.amdgcn.ds.swizzle(i32 %own5, i32 32945)
  %sum5 = add i32 %other5, %sum4
  %r = call i32 @llvm.amdgcn.wqm.i32(i32 %sum5)
  call void @llvm.amdgcn.exp.i32(i32 0, i32 1, i32 %r, i32 0, i32 0, i32 0, i1 true, i1 true)
  ret void
}
