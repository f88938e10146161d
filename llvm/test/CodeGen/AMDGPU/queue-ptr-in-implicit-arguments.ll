; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -global-isel -verify-machineinstrs < %s | FileCheck %s

; The pointer is at byte 200 of the implicit arguments, which start at 8.

; CHECK: s_load_dwordx2 {{.*}}, 0xd0
; CHECK: hidden_queue_ptr
target triple = "amdgcn-amd-amdhsa"
define amdgpu_kernel void @f(ptr addrspace(1) %out) {
  %q = call ptr addrspace(4) @llvm.amdgcn.queue.ptr()
  store ptr addrspace(4) %q, ptr addrspace(1) %out
  ret void
}
