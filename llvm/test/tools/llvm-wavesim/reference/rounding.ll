; The compiler may fuse and approximate, but only so far.
; RUN: llvm-wavesim -launches=12 -mcpu=gfx900 %s
; RUN: llvm-wavesim -launches=12 -mcpu=gfx1030 %s
; RUN: llvm-wavesim -launches=12 -mcpu=gfx1100 -llc-arg=-global-isel %s
; RUN: llvm-wavesim -mcpu=gfx1030 -launches=12 -function=contracted %s | FileCheck %s
; CHECK: @contracted: right: {{.*}} of them within what the IR allows
; RUN: llc -mcpu=gfx1030 %s -o - | sed 's/0x3f9d70a4/0x3f9e70a4/' | not llvm-wavesim -mcpu=gfx1030 -asm=- -function=contracted %s | FileCheck %s --check-prefix=WRONG
; RUN: llc -mcpu=gfx1030 %s -o - | sed 's/v_sin_f32/v_cos_f32/' | not llvm-wavesim -mcpu=gfx1030 -asm=- -function=functions %s | FileCheck %s --check-prefix=WRONG
; WRONG: verdict: wrong
target triple = "amdgcn--"

define amdgpu_ps float @contracted(float %a, float %b) {
  %p = fmul contract float %a, 0x3FF3AE1480000000
  %r = fadd contract float %p, %b
  ret float %r
}

define amdgpu_ps <4 x float> @functions(float %a, float %b) {
  %q = fdiv float %a, %b, !fpmath !{float 2.5}
  %s = call float @llvm.sin.f32(float %a)
  %e = call float @llvm.exp.f32(float %b)
  %l = call float @llvm.log.f32(float %a)
  %r0 = insertelement <4 x float> poison, float %q, i32 0
  %r1 = insertelement <4 x float> %r0, float %s, i32 1
  %r2 = insertelement <4 x float> %r1, float %e, i32 2
  %r3 = insertelement <4 x float> %r2, float %l, i32 3
  ret <4 x float> %r3
}

; The first 53 bits of 2 / pi, and the next.
; LANE: 1.0 0 -> 0x3fe45f306dc9c882
; LANE: 1.0 1 -> 0x3c94a7f09d5f47d4
define double @two_over_pi(double %x, i32 %n) {
  %r = call double @llvm.amdgcn.trig.preop.f64(double %x, i32 %n)
  ret double %r
}

; Refining the reciprocal of zero gives a NaN.
; LANE: 4.0 0.0
; LANE: 4.0 2.0
define double @rough_double(double %a, double %b) {
  %r = fdiv afn double %a, %b
  ret double %r
}
