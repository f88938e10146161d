; RUN: llvm-wavesim -mcpu=gfx803 -llc-arg=-verify-machineinstrs %s

; Up to gfx8 m0 bounds LDS, and a callee may change it.

target triple = "amdgcn-amd-amdhsa"
@slots = addrspace(3) global [64 x i32] poison
define internal i32 @lookup(i32 %k) noinline {
  %u = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %k)
  %i = and i32 %u, 15
  %v0 = insertelement <16 x i32> <i32 3, i32 1, i32 4, i32 1, i32 5, i32 9, i32 2, i32 6, i32 5, i32 3, i32 5, i32 8, i32 9, i32 7, i32 9, i32 3>, i32 %k, i32 2
  %e = extractelement <16 x i32> %v0, i32 %i
  ret i32 %e
}
define amdgpu_kernel void @keep(ptr addrspace(1) %out) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %l = and i32 %id, 63
  %s = getelementptr i32, ptr addrspace(3) @slots, i32 %l
  %v = add i32 %id, 100
  store volatile i32 %v, ptr addrspace(3) %s
  %c = call i32 @lookup(i32 %id)
  %back = load volatile i32, ptr addrspace(3) %s
  %r = add i32 %back, %c
  %o = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %r, ptr addrspace(1) %o
  ret void
}
