; RUN: llc -mtriple=amdgcn -mcpu=gfx900 -verify-machineinstrs < %s | FileCheck %s

; The top of these budgets is s[32:35], which holds the stack pointer.

; CHECK-LABEL: main:
; CHECK:       s_endpgm
define amdgpu_kernel void @main() "amdgpu-num-sgpr"="40" {
  ret void
}

; CHECK-LABEL: with_stack:
; CHECK:       buffer_store_dword {{.*}}, s[28:31],
define amdgpu_kernel void @with_stack() "amdgpu-num-sgpr"="40" {
  %p = alloca i32, addrspace(5)
  store volatile i32 1, ptr addrspace(5) %p
  ret void
}

; A callee may overwrite s0 to s29, and a graphics callee s34 to s63.
; CHECK-LABEL: with_call:
; CHECK:       s_swappc_b64
; CHECK:       buffer_store_dword {{.*}}, s[64:67],
define amdgpu_kernel void @with_call() "amdgpu-num-sgpr"="32" {
  %p = alloca i32, addrspace(5)
  call void @callee()
  store volatile i32 1, ptr addrspace(5) %p
  ret void
}

declare hidden void @callee()
