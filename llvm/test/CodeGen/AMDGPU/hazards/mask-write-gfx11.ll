; RUN: llvm-wavesim -mcpu=gfx1100 -llc-arg=-verify-machineinstrs -mattr=+wavefrontsize64 %s
; RUN: llvm-wavesim -mcpu=gfx1100 -llc-arg=-global-isel -mattr=+wavefrontsize64 %s
; RUN: llvm-wavesim -mcpu=gfx1100 -llc-arg=-O0 -mattr=+wavefrontsize64 %s
; RUN: llc -mtriple=amdgcn -mcpu=gfx1100 -mattr=+wavefrontsize64 < %s | FileCheck %s

; A compare rewrites the mask that a select has read.

; CHECK: v_cndmask_b32
; CHECK: v_cmp_lt_f32
; CHECK: s_waitcnt_depctr 0xfffd
; CHECK: v_cndmask_b32

define amdgpu_ps float @main(i32 %a, i32 %b, float %x, float %y) {
  %c = icmp ult i32 %a, %b
  %s = select i1 %c, float %x, float %y
  %d = fcmp olt float %s, %x
  %r = select i1 %d, float %y, float %s
  ret float %r
}
