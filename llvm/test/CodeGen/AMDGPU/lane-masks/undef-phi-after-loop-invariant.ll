; RUN: llvm-wavesim -mcpu=gfx1200 -mattr=+wavefrontsize64 -llc-arg=-verify-machineinstrs %s

; %v17 is carried through the loop by a phi that is rewritten away. The phis after
; the loop are then uniform, and must keep it across the else side.

; UNIFORM: 0 0 1
; LANE: 0 0 1 -> 0 0 4078 0
; LANE: 1 0 1 -> killed
define amdgpu_ps void @main(i32 inreg %u0, i32 inreg %u1, i32 inreg %u2, i32 %x0, i32 %x1, i32 %x2) "InitialPSInputAddr"="7" {
entry:
  %v17 = add i32 %u0, 4078
  %v21 = lshr i32 %x0, 0
  %v25 = xor i32 %x2, 0
  %v33 = and i32 %x0, 1498
  %v43 = and i32 %v21, 3
  %c44 = icmp ne i32 %v43, 0
  br i1 %c44, label %b4, label %b1
b1:
  %c64 = icmp ugt i32 %v17, 0
  %c65 = xor i1 false, %c64
  %c69 = xor i1 %c65, false
  br i1 %c69, label %b3, label %b6
b3:
  %n3.0 = phi i32 [ 0, %b1 ], [ %v71, %latch ]
  %v71 = add i32 %n3.0, 1
  %v72 = and i32 %x2, 3
  %c73 = icmp ult i32 %v71, %v72
  br i1 %c73, label %latch, label %b8
latch:
  br label %b3
b4:
  call void @llvm.amdgcn.wqm.demote(i1 false)
  %v86 = and i32 %v25, 3
  %c87 = icmp ult i32 0, %v86
  %c88 = trunc i32 %v21 to i1
  %c89 = and i1 %c87, %c88
  br i1 %c89, label %b4, label %b7
b6:
  %c98 = icmp ne i32 %v33, 0
  br i1 %c98, label %b8, label %b7
b7:
  call void @llvm.amdgcn.wqm.demote(i1 false)
  br label %b8
b8:
  %iu13.1 = phi i32 [ 0, %b7 ], [ %v17, %b3 ], [ 0, %b6 ]
  %v178 = add i32 0, %iu13.1
  call void @llvm.amdgcn.exp.i32(i32 0, i32 15, i32 0, i32 0, i32 %v178, i32 0, i1 true, i1 true)
  ret void
}
