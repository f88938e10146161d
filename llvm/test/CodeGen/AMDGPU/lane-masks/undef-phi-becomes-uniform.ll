; RUN: llvm-wavesim -mcpu=gfx1030 -mattr=+wavefrontsize64 -llc-arg=-verify-machineinstrs %s

; %c reaches %b11 through a chain of phis with undef, some of which are uniform
; only once the others are gone.

define amdgpu_ps void @generated(i32 inreg %u0, i32 inreg %u1, i32 inreg %u2, i32 %x0, i32 %x1, i32 %x2) "InitialPSInputAddr"="7" {
entry:
  %v = add i32 %x2, 0
  %v1 = and i32 %u2, 1
  %c = icmp eq i32 %v1, 0
  %v12 = and i32 %v, 6
  %c13 = icmp ne i32 %v12, 0
  %c14 = xor i1 %c13, false
  br i1 %c14, label %b1, label %b5
b1:
  %v17 = add i32 %x1, %v
  br label %b2
b2:
  %bu0.0 = phi i1 [ %c, %b1 ], [ %c59, %latch ]
  %id1.0 = phi i32 [ %v17, %b1 ], [ 0, %latch ]
  %v43 = and i32 %id1.0, 3
  switch i32 %v43, label %b11 [
    i32 0, label %b9
    i32 1, label %b11
  ]
b5:
  %c40 = icmp ne i32 0, %v
  %c41 = xor i1 %c40, false
  br i1 %c41, label %b8, label %b11
b8:
  %v51 = and i32 %x0, 3
  %c52 = icmp ult i32 0, %v51
  %c53 = icmp slt i32 0, %u2
  %c54 = and i1 %c52, %c53
  %c55 = xor i1 %c54, false
  br i1 %c55, label %b11, label %latch
latch:
  %c57 = icmp eq i32 0, 0
  %v58 = select i1 %c57, i32 %u0, i32 0
  %c59 = icmp ugt i32 %v58, 0
  br label %b2
b9:
  br label %b11
b11:
  %bu0.5 = phi i1 [ false, %b2 ], [ false, %b2 ], [ %c, %b8 ], [ %c, %b5 ], [ %bu0.0, %b9 ]
  %v92 = select i1 %bu0.5, i32 8, i32 0
  %v93 = or i32 0, %v92
  %v95 = or i32 %v93, 0
  %v97 = or i32 %v95, 0
  %v99 = or i32 %v97, 0
  %v100 = mul i32 %v99, 3
  %v101 = add i32 %v100, 0
  call void @llvm.amdgcn.exp.i32(i32 0, i32 15, i32 %v101, i32 0, i32 0, i32 0, i1 true, i1 true)
  ret void
}
