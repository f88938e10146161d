; RUN: llc -mcpu=gfx942 -verify-machineinstrs < %s | FileCheck %s

; A load into LDS has no data operand that a later instruction could overwrite.

; CHECK: global_load_lds_dword
; CHECK: s_waitcnt vmcnt(0)
; CHECK: ds_read_b32

target triple = "amdgcn-amd-amdhsa"

@tile = internal addrspace(3) global [64 x i32] poison

define amdgpu_kernel void @stage(ptr addrspace(1) %src, ptr addrspace(1) %out, i32 %k) {
  call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %src, ptr addrspace(3) @tile, i32 4, i32 0, i32 0)
  %p = getelementptr i32, ptr addrspace(3) @tile, i32 %k
  %v = load i32, ptr addrspace(3) %p
  store i32 %v, ptr addrspace(1) %out
  ret void
}
