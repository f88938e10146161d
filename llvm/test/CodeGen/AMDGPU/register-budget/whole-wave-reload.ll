; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1100 -llc-arg=-O0 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-global-isel -llc-arg=-verify-machineinstrs %s
; RUN: opt -mtriple=amdgcn -passes=lower-switch,amdgpu-unify-divergent-exit-nodes,fix-irreducible,unify-loop-exits,structurizecfg %s \
; RUN:   | llc -mtriple=amdgcn -mcpu=gfx1030 -verify-machineinstrs | FileCheck --implicit-check-not='s_or_saveexec_b32 {{.*}}, -1' %s
; RUN: llc -mtriple=amdgcn -mcpu=gfx1030 -verify-machineinstrs -filetype=null < %s

; A lane that has left the loop still needs its VGPRs and stack slots while SGPRs
; are spilled inside it.

; CHECK: v_writelane_b32
; UNIFORM: 1567 3276989984 7
; LANE: 3664 3383635851 1979646832 -> 0 5 6 5 0 0 0 0 0 7 0 5335 3276989984 0 1567 0
; LANE: 3544 3611148856 2498 -> 0 5 1 5 0 0 0 0 0 7 0 5335 3276989984 0 1567 0
define amdgpu_ps void @whole_wave_reload_clobbers_lanes(i32 inreg %u0, i32 inreg %u1, i32 inreg %u2, i32 %x0, i32 %x1, i32 %x2) "InitialPSInputAddr"="7" "amdgpu-num-vgpr"="12" "amdgpu-num-sgpr"="32" {
l0:
  %id11.0.4 = xor i32 %x0, 2449
  %iu2.0.5 = xor i32 %u0, 635
  %iu9.0.10 = add i32 %u0, 3768
  %b3.0.15 = icmp ugt i32 %iu9.0.10, %x0
  %b5.0.18 = icmp ugt i32 %x1, 2
  %b6.0.20 = trunc i32 %iu2.0.5 to i1
  %b15.0.26 = icmp ult i32 %x0, %x1
  %t18.0.30 = and i32 %u0, 7
  switch i32 %t18.0.30, label %l2 [ i32 0, label %l3 i32 1, label %l1 ]
l1:
  %bd1.in1 = phi i1 [ %b3.0.15, %l0 ], [ %bd1.in2, %l2 ]
  %bd4.in1 = phi i1 [ %b5.0.18, %l0 ], [ %bd4.in2, %l2 ]
  %bd5.in1 = phi i1 [ %b15.0.26, %l0 ], [ %bd5.in2, %l2 ]
  %bu0.in1 = phi i1 [ %b6.0.20, %l0 ], [ %bu0.in2, %l2 ]
  %bu1.in1 = phi i1 [ true, %l0 ], [ %bu1.in2, %l2 ]
  %bu2.in1 = phi i1 [ false, %l0 ], [ %bu2.in2, %l2 ]
  %id11.in1 = phi i32 [ %id11.0.4, %l0 ], [ %id11.in2, %l2 ]
  %id5.in1 = phi i32 [ %x2, %l0 ], [ %id5.in2, %l2 ]
  %iu12.in1 = phi i32 [ %u1, %l0 ], [ %iu12.in2, %l2 ]
  %iu13.in1 = phi i32 [ 0, %l0 ], [ %iu13.in2, %l2 ]
  %iu14.in1 = phi i32 [ %u0, %l0 ], [ %iu14.in2, %l2 ]
  %iu15.in1 = phi i32 [ 0, %l0 ], [ %iu15.in2, %l2 ]
  %iu5.in1 = phi i32 [ 0, %l0 ], [ %iu5.in2, %l2 ]
  %iu6.in1 = phi i32 [ 0, %l0 ], [ %iu6.in2, %l2 ]
  %iu7.in1 = phi i32 [ %u2, %l0 ], [ %iu7.in2, %l2 ]
  %iu8.in1 = phi i32 [ 0, %l0 ], [ %iu8.in2, %l2 ]
  %iu9.in1 = phi i32 [ %iu9.0.10, %l0 ], [ %iu9.in2, %l2 ]
  %n0.in1 = phi i32 [ 0, %l0 ], [ %n0.2.2, %l2 ]
  %u2.in1 = phi i32 [ %u2, %l0 ], [ %u2.in2, %l2 ]
  %x0.in1 = phi i32 [ %x0, %l0 ], [ %x0.in2, %l2 ]
  %bd5.1.0 = xor i1 %bd5.in1, true
  %iu7.1.1 = select i1 %bu2.in1, i32 %u2.in1, i32 %iu7.in1
  br label %l2
l2:
  %bd1.in2 = phi i1 [ %b3.0.15, %l0 ], [ %bd1.in1, %l1 ]
  %bd4.in2 = phi i1 [ %b5.0.18, %l0 ], [ %bd4.in1, %l1 ]
  %bd5.in2 = phi i1 [ %b15.0.26, %l0 ], [ %bd5.1.0, %l1 ]
  %bu0.in2 = phi i1 [ %b6.0.20, %l0 ], [ %bu0.in1, %l1 ]
  %bu1.in2 = phi i1 [ true, %l0 ], [ %bu1.in1, %l1 ]
  %bu2.in2 = phi i1 [ false, %l0 ], [ %bu2.in1, %l1 ]
  %id11.in2 = phi i32 [ %id11.0.4, %l0 ], [ %id11.in1, %l1 ]
  %id5.in2 = phi i32 [ %x2, %l0 ], [ %id5.in1, %l1 ]
  %iu12.in2 = phi i32 [ %u1, %l0 ], [ %iu12.in1, %l1 ]
  %iu13.in2 = phi i32 [ 0, %l0 ], [ %iu13.in1, %l1 ]
  %iu14.in2 = phi i32 [ %u0, %l0 ], [ %iu14.in1, %l1 ]
  %iu15.in2 = phi i32 [ 0, %l0 ], [ %iu15.in1, %l1 ]
  %iu5.in2 = phi i32 [ 0, %l0 ], [ %iu5.in1, %l1 ]
  %iu6.in2 = phi i32 [ 0, %l0 ], [ %iu6.in1, %l1 ]
  %iu7.in2 = phi i32 [ %u2, %l0 ], [ %iu7.1.1, %l1 ]
  %iu8.in2 = phi i32 [ 0, %l0 ], [ %iu8.in1, %l1 ]
  %iu9.in2 = phi i32 [ %iu9.0.10, %l0 ], [ %iu9.in1, %l1 ]
  %n0.in2 = phi i32 [ 0, %l0 ], [ %n0.in1, %l1 ]
  %u2.in2 = phi i32 [ %u2, %l0 ], [ %u2.in1, %l1 ]
  %x0.in2 = phi i32 [ %x0, %l0 ], [ %x0.in1, %l1 ]
  %b25.2.0 = icmp ult i32 %x0.in2, %id11.in2
  %n0.2.2 = add i32 %n0.in2, 1
  %t30.2.3 = and i32 %id5.in2, 3
  %b32.2.5 = icmp ult i32 %n0.2.2, %t30.2.3
  %b33.2.6 = xor i1 %b32.2.5, true
  br i1 %b33.2.6, label %l3, label %l1
l3:
  %bd1.in3 = phi i1 [ %b3.0.15, %l0 ], [ %bd1.in2, %l2 ]
  %bd2.in3 = phi i1 [ false, %l0 ], [ %b25.2.0, %l2 ]
  %bd4.in3 = phi i1 [ %b5.0.18, %l0 ], [ %bd4.in2, %l2 ]
  %bd5.in3 = phi i1 [ %b15.0.26, %l0 ], [ %bd5.in2, %l2 ]
  %bu0.in3 = phi i1 [ %b6.0.20, %l0 ], [ %bu0.in2, %l2 ]
  %bu1.in3 = phi i1 [ true, %l0 ], [ %bu1.in2, %l2 ]
  %iu12.in3 = phi i32 [ %u1, %l0 ], [ %iu12.in2, %l2 ]
  %iu13.in3 = phi i32 [ 0, %l0 ], [ %iu13.in2, %l2 ]
  %iu14.in3 = phi i32 [ %u0, %l0 ], [ %iu14.in2, %l2 ]
  %iu15.in3 = phi i32 [ 0, %l0 ], [ %iu15.in2, %l2 ]
  %iu5.in3 = phi i32 [ 0, %l0 ], [ %iu5.in2, %l2 ]
  %iu6.in3 = phi i32 [ 0, %l0 ], [ %iu6.in2, %l2 ]
  %iu7.in3 = phi i32 [ %u2, %l0 ], [ %iu7.in2, %l2 ]
  %iu8.in3 = phi i32 [ 0, %l0 ], [ %iu8.in2, %l2 ]
  %iu9.in3 = phi i32 [ %iu9.0.10, %l0 ], [ %iu9.in2, %l2 ]
  %t37.3.0 = select i1 %bd1.in3, i32 5, i32 0
  %t38.3.1 = select i1 %bd2.in3, i32 5, i32 0
  %t40.3.2 = select i1 %bd4.in3, i32 1, i32 0
  %t41.3.3 = select i1 %bd5.in3, i32 5, i32 0
  %t42.3.4 = select i1 %bu0.in3, i32 5, i32 0
  %t43.3.5 = select i1 %bu1.in3, i32 5, i32 0
  %t50.3.6 = add i32 %t43.3.5, %t42.3.4
  %t51.3.7 = add i32 %t41.3.3, %t40.3.2
  %t52.3.8 = add i32 %t38.3.1, %t37.3.0
  call void @llvm.amdgcn.exp.i32(i32 0, i32 15, i32 0, i32 %t52.3.8, i32 %t51.3.7, i32 %t50.3.6, i1 false, i1 false)
  call void @llvm.amdgcn.exp.i32(i32 1, i32 15, i32 0, i32 0, i32 0, i32 %iu5.in3, i1 false, i1 false)
  call void @llvm.amdgcn.exp.i32(i32 2, i32 15, i32 %iu6.in3, i32 %iu7.in3, i32 %iu8.in3, i32 %iu9.in3, i1 false, i1 false)
  call void @llvm.amdgcn.exp.i32(i32 3, i32 15, i32 %iu12.in3, i32 %iu13.in3, i32 %iu14.in3, i32 %iu15.in3, i1 true, i1 true)
  ret void
}

declare void @llvm.amdgcn.exp.i32(i32, i32, i32, i32, i32, i32, i1, i1)
