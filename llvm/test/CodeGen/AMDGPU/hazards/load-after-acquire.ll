; RUN: llc -mcpu=gfx1030 < %s | FileCheck %s

; The scalar cache would not show the store that the acquire has waited for.

; CHECK-LABEL: consumer_rmw:
; CHECK:       buffer_gl0_inv
; CHECK:       global_load_dword

; CHECK-LABEL: consumer_fence:
; CHECK:       buffer_gl0_inv
; CHECK:       global_load_dword

target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @consumer_rmw(ptr addrspace(1) noalias %flag, ptr addrspace(1) %data, ptr addrspace(1) %out) {
entry:
  br label %wait
wait:
  %p = cmpxchg ptr addrspace(1) %flag, i32 1, i32 1 syncscope("agent") acquire acquire
  %set = extractvalue {i32, i1} %p, 1
  br i1 %set, label %go, label %wait
go:
  %d = load i32, ptr addrspace(1) %data
  store i32 %d, ptr addrspace(1) %out
  ret void
}

define amdgpu_kernel void @consumer_fence(ptr addrspace(1) noalias %flag, ptr addrspace(1) %data, ptr addrspace(1) %out) {
entry:
  br label %wait
wait:
  %old = atomicrmw xchg ptr addrspace(1) %flag, i32 0 syncscope("agent") monotonic
  %set = icmp ne i32 %old, 0
  br i1 %set, label %go, label %wait
go:
  fence syncscope("agent") acquire
  %d = load i32, ptr addrspace(1) %data
  store i32 %d, ptr addrspace(1) %out
  ret void
}
