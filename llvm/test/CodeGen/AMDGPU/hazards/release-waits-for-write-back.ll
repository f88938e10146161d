; RUN: llc -mcpu=gfx942 < %s | FileCheck %s --check-prefix=GFX942
; RUN: llc -mcpu=gfx1200 < %s | FileCheck %s --check-prefix=GFX12

; The releasing store must not overtake the write-back.

; GFX942:      buffer_wbl2
; GFX942-NEXT: s_waitcnt vmcnt(0)
; GFX942-NEXT: global_store_dword

; GFX12:      global_wb
; GFX12-NEXT: s_wait_storecnt 0x0
; GFX12:      global_store_b32

target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @signal(ptr addrspace(1) %flag) {
  store atomic i32 1, ptr addrspace(1) %flag release, align 4
  ret void
}
