; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs -llc-arg=-O0 %s

; The scalar operations under the if become a rotate, whose result is in a VGPR.

; UNIFORM: 7 9
; LANE: 0 -> 0
; LANE: 1 -> 81
define amdgpu_ps float @rotphi(i32 inreg %a, i32 inreg %b, i32 %x) {
entry:
  %c = icmp ne i32 %x, 0
  br i1 %c, label %then, label %join

then:
  %l = shl i32 %x, 7
  %h = lshr i32 %x, 25
  %r1 = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %l)
  %r2 = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %h)
  %g = or i32 %r1, %r2
  br label %join

join:
  %v = phi i32 [ %g, %then ], [ poison, %entry ]
  %vf = uitofp i32 %v to float
  %k = fcmp one float %vf, 1.280000e+02
  %s = select i1 %k, i32 %a, i32 %b
  %t = mul i32 %s, %b
  %r = select i1 %c, i32 %t, i32 0
  %rf = bitcast i32 %r to float
  ret float %rf
}
