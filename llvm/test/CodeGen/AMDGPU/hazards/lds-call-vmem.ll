; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1010 < %s | FileCheck %s

; A callee may branch, or start with an access to vector memory.

; CHECK:      ds_write_b32
; CHECK:      s_waitcnt_vscnt null, 0x0
; CHECK-NEXT: s_swappc_b64
; CHECK:      global_store_dword
declare void @callee()
define amdgpu_kernel void @kernel(ptr addrspace(3) %lds, ptr addrspace(1) %out) {
  store i32 1, ptr addrspace(3) %lds
  call void @callee()
  store i32 2, ptr addrspace(1) %out
  ret void
}
