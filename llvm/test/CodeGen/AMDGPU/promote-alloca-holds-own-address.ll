; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s

; The pointer that is loaded is a private one.

target triple = "amdgcn-amd-amdhsa"
define amdgpu_kernel void @f(ptr addrspace(1) %o, i32 %n) "amdgpu-flat-work-group-size"="64,64" {
  %a = alloca {ptr addrspace(5), [2 x i32]}, align 4, addrspace(5)
  %t = call i32 @llvm.amdgcn.workitem.id.x()
  store ptr addrspace(5) %a, ptr addrspace(5) %a
  %m = and i32 %n, 1
  %p = getelementptr inbounds {ptr addrspace(5), [2 x i32]}, ptr addrspace(5) %a, i32 0, i32 1, i32 %m
  store i32 %t, ptr addrspace(5) %p
  %l = load ptr addrspace(5), ptr addrspace(5) %a
  %q = getelementptr inbounds {ptr addrspace(5), [2 x i32]}, ptr addrspace(5) %l, i32 0, i32 1, i32 %m
  %v = load i32, ptr addrspace(5) %q
  %r = getelementptr i32, ptr addrspace(1) %o, i32 %t
  store i32 %v, ptr addrspace(1) %r
  ret void
}
