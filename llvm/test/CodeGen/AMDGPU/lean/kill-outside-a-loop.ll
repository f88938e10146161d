; RUN: llc -mtriple=amdgcn -mcpu=gfx1030 -verify-machineinstrs < %s | FileCheck %s
; RUN: llvm-wavesim -mcpu=gfx1030 %s

; A loop that holds no kill and no sample does not collect the lanes that leave.

; CHECK-LABEL: {{^}}after_a_kill:
; CHECK:       Loop Header
; CHECK-NOT:   s_or_b32
; CHECK:       s_cbranch_execnz
define amdgpu_ps void @after_a_kill(float %u, i32 %n) {
entry:
  %limit = and i32 %n, 7
  %lives = fcmp olt float %u, 4.0
  call void @llvm.amdgcn.kill(i1 %lives)
  br label %loop
loop:
  %count = phi i32 [ 0, %entry ], [ %next, %loop ]
  %sum = phi float [ %u, %entry ], [ %twice, %loop ]
  %twice = fadd float %sum, %sum
  %next = add i32 %count, 1
  %again = icmp ult i32 %next, %limit
  br i1 %again, label %loop, label %end
end:
  call void @llvm.amdgcn.exp.f32(i32 0, i32 1, float %twice, float poison, float poison, float poison, i1 true, i1 true)
  ret void
}

; CHECK-LABEL: {{^}}after_a_sample:
; CHECK:       Loop Header
; CHECK-NOT:   s_or_b32
; CHECK:       s_cbranch_execnz
define amdgpu_ps void @after_a_sample(<8 x i32> inreg %image, <4 x i32> inreg %sampler, float %u, i32 %n) {
entry:
  %limit = and i32 %n, 7
  %texel = call float @llvm.amdgcn.image.sample.1d.f32.f32(i32 1, float %u, <8 x i32> %image, <4 x i32> %sampler, i1 false, i32 0, i32 0)
  br label %loop
loop:
  %count = phi i32 [ 0, %entry ], [ %next, %loop ]
  %sum = phi float [ %texel, %entry ], [ %twice, %loop ]
  %twice = fadd float %sum, %sum
  %next = add i32 %count, 1
  %again = icmp ult i32 %next, %limit
  br i1 %again, label %loop, label %end
end:
  call void @llvm.amdgcn.exp.f32(i32 0, i32 1, float %twice, float poison, float poison, float poison, i1 true, i1 true)
  ret void
}
