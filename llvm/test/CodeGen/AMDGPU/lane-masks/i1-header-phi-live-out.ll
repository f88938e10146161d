; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-O0 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-global-isel -llc-arg=-verify-machineinstrs %s

; A boolean phi in the header of an inner loop is read after that loop. A lane
; that left early keeps the value of its own last round.

; UNIFORM: 5 5 436
; LANE: 1095 1625 971 -> 0 0 0 0
; LANE: 2855941391 2018377274 3 -> 0 1 0 0
define amdgpu_ps void @i1_header_phi_live_out(i32 inreg %u0, i32 inreg %u1, i32 inreg %u2, i32 %x0, i32 %x1, i32 %x2) "InitialPSInputAddr"="7" {
l0:
  %t26.0.4 = and i32 %x1, 7
  switch i32 %t26.0.4, label %l2 [ i32 0, label %l2 i32 1, label %l1 ]
l1:
  %id1.in1 = phi i32 [ %x2, %l0 ], [ %id1.in2, %l2 ]
  %n3.in1 = phi i32 [ 0, %l0 ], [ %n3.in2, %l2 ]
  br label %l2
l2:
  %bd2.in2 = phi i1 [ true, %l0 ], [ true, %l0 ], [ false, %l1 ]
  %id1.in2 = phi i32 [ %x2, %l0 ], [ %x2, %l0 ], [ %id1.in1, %l1 ]
  %n3.in2 = phi i32 [ 0, %l0 ], [ 0, %l0 ], [ %n3.in1, %l1 ]
  %b37.2.2 = icmp ult i32 %n3.in2, %id1.in2
  br i1 %b37.2.2, label %l3, label %l1
l3:
  %t52.3.0 = select i1 %bd2.in2, i32 1, i32 0
  call void @llvm.amdgcn.exp.i32(i32 0, i32 15, i32 0, i32 %t52.3.0, i32 0, i32 0, i1 true, i1 true)
  ret void
}

declare void @llvm.amdgcn.exp.i32(i32, i32, i32, i32, i32, i32, i1, i1)
