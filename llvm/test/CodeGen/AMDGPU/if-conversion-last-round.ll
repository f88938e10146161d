; RUN: opt -S -mtriple=amdgcn -mcpu=gfx1030 -passes=amdgpu-if-conversion < %s | FileCheck %s

; A lane that runs %found leaves the loop, so the other rounds do not pay for it.

; CHECK: br i1 %hit, label %found, label %latch
define amdgpu_ps float @search(float %x) {
entry:
  br label %loop
loop:
  %v = phi float [ %x, %entry ], [ %next, %latch ]
  %hit = fcmp ogt float %v, 9.0
  br i1 %hit, label %found, label %latch
found:
  %p1 = fmul float %v, %v
  %p2 = fmul float %p1, %v
  %p3 = fmul float %p2, %v
  %p4 = fmul float %p3, %v
  %p5 = fmul float %p4, %v
  %p6 = fmul float %p5, %v
  %p7 = fmul float %p6, %v
  %p8 = fmul float %p7, %v
  %p9 = fmul float %p8, %v
  %p10 = fmul float %p9, %v
  br label %latch
latch:
  %done = phi i1 [ true, %found ], [ false, %loop ]
  %r = phi float [ %p10, %found ], [ 0.0, %loop ]
  %next = fadd float %v, 1.0
  %lost = fcmp uno float %next, 0.0
  %leaves = or i1 %done, %lost
  br i1 %leaves, label %exit, label %loop
exit:
  ret float %r
}
