; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-verify-machineinstrs -llc-arg=-global-isel %s

; Lanes pick different marks without any branch, and the highest must hold.

target triple = "amdgcn-amd-amdhsa"
define amdgpu_kernel void @sel(ptr addrspace(1) %out, i32 %u) {
  %x = call i32 @llvm.amdgcn.workitem.id.x()
  %n0 = and i32 %u, 3
  %n = add i32 %n0, 1
  %m1 = call ptr addrspace(5) @llvm.stacksave.p5()
  %a = alloca i32, i32 %n, addrspace(5)
  store volatile i32 11, ptr addrspace(5) %a
  %m2 = call ptr addrspace(5) @llvm.stacksave.p5()
  %c = trunc i32 %x to i1
  %m = select i1 %c, ptr addrspace(5) %m2, ptr addrspace(5) %m1
  call void @llvm.stackrestore.p5(ptr addrspace(5) %m)
  %b = alloca i32, i32 %n, addrspace(5)
  store volatile i32 22, ptr addrspace(5) %b
  %p = select i1 %c, ptr addrspace(5) %a, ptr addrspace(5) %b
  %v = load volatile i32, ptr addrspace(5) %p
  %o = getelementptr i32, ptr addrspace(1) %out, i32 %x
  store i32 %v, ptr addrspace(1) %o
  ret void
}
