; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-verify-machineinstrs %s

; Both successors of %l2 go through one guard block, and %l4 keeps its phis.

; UNIFORM: 3970 1 828182169
; LANE: 52 2695591276 3478 -> 0 0 0 0
define amdgpu_ps void @fix_irreducible_poison_phi(i32 inreg %u0, i32 inreg %u1, i32 inreg %u2, i32 %x0, i32 %x1, i32 %x2) "InitialPSInputAddr"="7" {
l0:
  %iu0.0.1 = xor i32 %u0, 1083
  %b6.0.5 = icmp ult i32 %u0, %iu0.0.1
  br i1 %b6.0.5, label %l1, label %l3
l1:
  switch i32 %iu0.0.1, label %l2 [ i32 0, label %l4 ]
l2:
  %bu0.in2 = phi i1 [ false, %l1 ], [ %bu0.in4, %l4 ]
  %bu1.in2 = phi i1 [ true, %l1 ], [ %bu1.in4, %l4 ]
  %n1.in2 = phi i32 [ 0, %l1 ], [ %n1.4.0, %l4 ]
  %u1.in2 = phi i32 [ %u1, %l1 ], [ %u1.in4, %l4 ]
  %t26.2.0 = lshr i32 %u1.in2, 1
  %b28.2.2 = icmp eq i32 %t26.2.0, 1
  br i1 %b28.2.2, label %l3, label %l4
l3:
  %bu0.in3 = phi i1 [ false, %l0 ], [ %bu0.in2, %l2 ]
  %n1.in3 = phi i32 [ 0, %l0 ], [ %n1.in2, %l2 ]
  %u1.in3 = phi i32 [ %u1, %l0 ], [ %u1.in2, %l2 ]
  br label %l4
l4:
  %bu0.in4 = phi i1 [ false, %l1 ], [ %bu0.in2, %l2 ], [ %bu0.in3, %l3 ]
  %bu1.in4 = phi i1 [ true, %l1 ], [ %bu1.in2, %l2 ], [ %bu0.in3, %l3 ]
  %n1.in4 = phi i32 [ 0, %l1 ], [ %n1.in2, %l2 ], [ %n1.in3, %l3 ]
  %u1.in4 = phi i32 [ %u1, %l1 ], [ %u1.in2, %l2 ], [ %u1.in3, %l3 ]
  %n1.4.0 = add i32 %n1.in4, 1
  %t40.4.2 = add i32 %u1.in4, 1
  %b41.4.3 = icmp ult i32 %n1.4.0, %t40.4.2
  %b42.4.4 = xor i1 %b41.4.3, true
  br i1 %b42.4.4, label %l5, label %l2
l5:
  %t49.5.0 = select i1 %bu1.in4, i32 5, i32 0
  call void @llvm.amdgcn.exp.i32(i32 0, i32 15, i32 0, i32 0, i32 %t49.5.0, i32 0, i1 true, i1 true)
  ret void
}

declare void @llvm.amdgcn.exp.i32(i32, i32, i32, i32, i32, i32, i1, i1)
