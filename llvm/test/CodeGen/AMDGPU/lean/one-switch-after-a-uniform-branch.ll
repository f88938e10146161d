; RUN: llc -mtriple=amdgcn -mcpu=gfx1030 -verify-machineinstrs < %s | FileCheck %s
; RUN: llvm-wavesim -mcpu=gfx1030 %s

; CHECK-LABEL: {{^}}main:
; CHECK:       s_wqm_b32
; CHECK:       s_and_b32 exec_lo, exec_lo,
; CHECK-NOT:   s_and_b32 exec_lo, exec_lo,
; CHECK:       s_endpgm
define amdgpu_ps void @main(<8 x i32> inreg %image, <4 x i32> inreg %sampler, i32 inreg %mode, float %v) {
entry:
  %u = fadd float %v, 1.0
  %textured = icmp eq i32 %mode, 0
  br i1 %textured, label %sample, label %end
sample:
  %first = call float @llvm.amdgcn.image.sample.1d.f32.f32(i32 1, float %u, <8 x i32> %image, <4 x i32> %sampler, i1 false, i32 0, i32 0)
  %blurred = call float @llvm.amdgcn.wqm.f32(float %first)
  br label %end
end:
  %r = phi float [ %u, %entry ], [ %blurred, %sample ]
  call void @llvm.amdgcn.exp.f32(i32 0, i32 1, float %r, float poison, float poison, float poison, i1 true, i1 true)
  ret void
}
