; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s

; All accesses go through the result of the intrinsic.

target triple = "amdgcn-amd-amdhsa"
define amdgpu_kernel void @f(ptr addrspace(1) %o, i32 %n) "amdgpu-flat-work-group-size"="64,64" {
  %a = alloca {[5 x i32]}, align 4, addrspace(5)
  %l = call ptr addrspace(5) @llvm.launder.invariant.group.p5(ptr addrspace(5) %a)
  %m = and i32 %n, 3
  %p = getelementptr inbounds i32, ptr addrspace(5) %l, i32 %m
  store i32 %n, ptr addrspace(5) %p
  %v = load i32, ptr addrspace(5) %l
  store i32 %v, ptr addrspace(1) %o
  ret void
}
