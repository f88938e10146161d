; RUN: llc -mtriple=amdgcn -mcpu=gfx1030 -verify-machineinstrs < %s | FileCheck %s

; The result depends on the value that was there.

; CHECK: buffer_atomic_cmpswap
; CHECK: v_cmp_eq_u32
; CHECK: v_cndmask_b32
define amdgpu_ps float @f(ptr addrspace(8) inreg %r, i32 %x) {
  %p = addrspacecast ptr addrspace(8) %r to ptr addrspace(7)
  %c = cmpxchg weak ptr addrspace(7) %p, i32 0, i32 %x monotonic monotonic
  %ok = extractvalue {i32, i1} %c, 1
  %v = select i1 %ok, float 1.0, float 2.0
  ret float %v
}
