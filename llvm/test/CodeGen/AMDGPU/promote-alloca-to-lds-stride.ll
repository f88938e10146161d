; RUN: llc -mcpu=gfx900 < %s | FileCheck %s

; Each of the 64 copies takes 32 bytes, and not 20.

; CHECK: .amdhsa_group_segment_fixed_size 2048
target triple = "amdgcn-amd-amdhsa"
define amdgpu_kernel void @f(ptr addrspace(1) %o, i32 %n) "amdgpu-flat-work-group-size"="64,64" "amdgpu-waves-per-eu"="1,4" {
  %a = alloca {[5 x i32]}, align 16, addrspace(5)
  %t = call i32 @llvm.amdgcn.workitem.id.x()
  %r = getelementptr <4 x i32>, ptr addrspace(1) %o, i32 %t
  %x = load <4 x i32>, ptr addrspace(1) %r
  store <4 x i32> %x, ptr addrspace(5) %a, align 16
  %m = and i32 %n, 3
  %p = getelementptr inbounds i32, ptr addrspace(5) %a, i32 %m
  %v = load i32, ptr addrspace(5) %p
  store i32 %v, ptr addrspace(1) %r
  ret void
}
