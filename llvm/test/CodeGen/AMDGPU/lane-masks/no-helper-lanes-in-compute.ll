; RUN: llc -mtriple=amdgcn -mcpu=gfx900 -verify-machineinstrs < %s | FileCheck %s

; A sample outside a pixel shader brings no helper lanes, so a compare-and-swap
; loop pays nothing for them.

; CHECK:      global_atomic_cmpswap
; CHECK-NEXT: s_waitcnt
; CHECK-NEXT: v_cmp_eq_u32
; CHECK-NOT:  v_cndmask
; CHECK:      s_cbranch_execnz
define amdgpu_cs void @main(<8 x i32> inreg %image, <4 x i32> inreg %sampler, float %s, ptr addrspace(1) %p) {
  %v = call float @llvm.amdgcn.image.sample.lz.1d.f32.f32(i32 1, float %s, <8 x i32> %image, <4 x i32> %sampler, i1 false, i32 0, i32 0)
  %old = atomicrmw fadd ptr addrspace(1) %p, float %v monotonic
  ret void
}
