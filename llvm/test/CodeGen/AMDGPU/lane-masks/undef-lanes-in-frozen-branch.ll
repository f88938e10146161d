; RUN: llvm-wavesim -stated-only -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -stated-only -mcpu=gfx1030 -llc-arg=-verify-machineinstrs -llc-arg=-global-isel %s
; RUN: llvm-wavesim -stated-only -mcpu=gfx1030 -llc-arg=-verify-machineinstrs -llc-arg=-O0 %s

; What the lanes that skipped the if hold must not steer the others.

; UNIFORM: 1.0
; LANE: 0 -> 5.0
; LANE: 1 -> 7.0
define amdgpu_ps float @main(float inreg %f, i32 %x) {
entry:
  %c = trunc i32 %x to i1
  br i1 %c, label %t, label %j

t:
  %g = fadd float %f, 1.000000e+00
  call void @llvm.amdgcn.s.sleep(i32 0)
  br label %j

j:
  %w = phi float [ %g, %t ], [ poison, %entry ]
  %v = freeze float %w
  %k = fcmp oeq float %v, 2.000000e+00
  br i1 %k, label %a, label %b

a:
  call void @llvm.amdgcn.s.sleep(i32 1)
  br label %e

b:
  call void @llvm.amdgcn.s.sleep(i32 2)
  br label %e

e:
  %y = phi float [ 7.000000e+00, %a ], [ 9.000000e+00, %b ]
  %r = select i1 %c, float %y, float 5.000000e+00
  ret float %r
}
