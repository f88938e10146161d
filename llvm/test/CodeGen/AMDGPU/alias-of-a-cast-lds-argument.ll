; RUN: opt -S -mtriple=amdgcn-amd-amdhsa -passes=gvn < %s | FileCheck %s

; The two stores may have the same address.

; CHECK: %v = load i32, ptr addrspace(3) %a
define amdgpu_kernel void @f(ptr addrspace(1) %out, ptr addrspace(3) %l, i32 %i, i32 %j) {
  %g = addrspacecast ptr addrspace(3) %l to ptr
  %a = getelementptr inbounds i32, ptr addrspace(3) %l, i32 %i
  %b = getelementptr inbounds i32, ptr %g, i32 %j
  store i32 1, ptr addrspace(3) %a
  store i32 2, ptr %b
  %v = load i32, ptr addrspace(3) %a
  store i32 %v, ptr addrspace(1) %out
  ret void
}
