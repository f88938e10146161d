; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs -llc-arg=-O0 %s

; What the lanes that skipped the if hold must not pick for the others.

; UNIFORM: 3 7 9
; LANE: 0 -> 0
; LANE: 1 -> 9
define amdgpu_ps float @sel(i32 inreg %u, i32 inreg %a, i32 inreg %b, i32 %x) {
entry:
  %c = trunc i32 %x to i1
  br i1 %c, label %then, label %join

then:
  %uf = uitofp i32 %u to float
  %f = fdiv float %uf, 1.500000e+00
  %g = fdiv float %f, 1.250000e+00
  br label %join

join:
  %v = phi float [ %g, %then ], [ poison, %entry ]
  %k = fcmp olt float %v, 1.000000e+00
  %s = select i1 %k, i32 %a, i32 %b
  %t = or i32 %s, %b
  %r = select i1 %c, i32 %t, i32 0
  %rf = bitcast i32 %r to float
  ret float %rf
}
