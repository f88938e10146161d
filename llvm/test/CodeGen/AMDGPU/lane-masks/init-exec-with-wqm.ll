; RUN: llc -mtriple=amdgcn -verify-machineinstrs -mcpu=gfx1030 < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn -verify-machineinstrs -mcpu=gfx1030 -O0 < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn -verify-machineinstrs -mcpu=gfx1030 -global-isel < %s | FileCheck %s

; The live mask is saved after exec is set, and before whole-quad mode.

; CHECK-LABEL: constant:
; CHECK: s_mov_b32 exec_lo, -1
; CHECK: s_mov_b32 s{{[0-9]+}}, exec_lo
; CHECK: s_wqm_b32
define amdgpu_ps float @constant(i32 inreg %u, i32 %x, ptr addrspace(1) %p) {
  call void @llvm.amdgcn.init.exec(i64 -1)
  %a = add i32 %x, %u
  %old = atomicrmw xchg ptr addrspace(1) %p, i32 %a monotonic
  %y = mul i32 %x, %x
  %w = call i32 @llvm.amdgcn.wqm.i32(i32 %y)
  %f = bitcast i32 %w to float
  ret float %f
}

; CHECK-LABEL: from_input:
; CHECK: s_cmov_b32 exec_lo, -1
; CHECK: s_mov_b32 s{{[0-9]+}}, exec_lo
; CHECK: s_wqm_b32
define amdgpu_ps float @from_input(i32 inreg %u, i32 %x, ptr addrspace(1) %p) {
  call void @llvm.amdgcn.init.exec.from.input(i32 %u, i32 8)
  %a = add i32 %x, %u
  %old = atomicrmw xchg ptr addrspace(1) %p, i32 %a monotonic
  %y = mul i32 %x, %x
  %w = call i32 @llvm.amdgcn.wqm.i32(i32 %y)
  %f = bitcast i32 %w to float
  ret float %f
}
