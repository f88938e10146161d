; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-global-isel -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1100 -llc-arg=-global-isel -llc-arg=-verify-machineinstrs %s

target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @scope(ptr addrspace(1) %out, i32 %u) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %last = and i32 %u, 7
  %n = add i32 %last, 1
  %mark = call ptr addrspace(5) @llvm.stacksave.p5()
  %array = alloca i32, i32 %n, addrspace(5)
  %slot = getelementptr i32, ptr addrspace(5) %array, i32 %last
  store volatile i32 %id, ptr addrspace(5) %slot
  %v = load volatile i32, ptr addrspace(5) %slot
  call void @llvm.stackrestore.p5(ptr addrspace(5) %mark)
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %v, ptr addrspace(1) %to
  ret void
}
