; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-global-isel -llc-arg=-verify-machineinstrs %s

; Little is live at once, and yet %own is spilled. Its reload must not run in
; exact mode, as the swizzle reads it from a helper lane.

define amdgpu_ps void @main(ptr addrspace(1) inreg %p, i32 %x) "amdgpu-num-vgpr"="16" {
  %own = mul i32 %x, 1001
  store volatile i32 2, ptr addrspace(1) %p
  call void asm sideeffect "", "~{v0},~{v1},~{v2},~{v3},~{v4},~{v5},~{v6},~{v7},~{v8},~{v9},~{v10},~{v11},~{v12},~{v13},~{v14},~{v15}"()
  %q = getelementptr i32, ptr addrspace(1) %p, i32 4
  %z = atomicrmw or ptr addrspace(1) %q, i32 %own monotonic
  %other = call i32 @llvm.amdgcn.ds.swizzle(i32 %own, i32 32945)
  %r = call i32 @llvm.amdgcn.wqm.i32(i32 %other)
  call void @llvm.amdgcn.exp.i32(i32 0, i32 1, i32 %r, i32 0, i32 0, i32 0, i1 true, i1 true)
  ret void
}
