; RUN: llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx1030 -verify-machineinstrs < %s | FileCheck %s

; The demote splits its block. A value that lives only in the second part must
; still be kept where the call there preserves it, which is from v40 on.

; CHECK-LABEL: main:
; CHECK:       global_load_dword [[KEPT:v4[0-9]]],
; CHECK:       s_swappc_b64
; CHECK:       v_add_f32_e32 v0, [[KEPT]], v0

declare amdgpu_gfx float @shade()

define amdgpu_ps float @main(float %alpha, ptr addrspace(1) %p) {
  %keep = fcmp ogt float %alpha, 0.5
  call void @llvm.amdgcn.wqm.demote(i1 %keep)
  %bias = load volatile float, ptr addrspace(1) %p
  %colour = call amdgpu_gfx float @shade()
  %sum = fadd float %bias, %colour
  ret float %sum
}
