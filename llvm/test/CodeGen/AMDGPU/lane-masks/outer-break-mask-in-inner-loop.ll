; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-O0 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-global-isel -llc-arg=-verify-machineinstrs %s

; Two loops share a header, which holds the exit condition of the outer one.

; UNIFORM: 1122 2599013934 1
; LANE: 1420308059 747913868 2744513084 -> 2 0 0 0
; LANE: 915231144 2391295300 2867 -> 1 0 0 0
define amdgpu_ps void @outer_break_mask_in_inner_loop(i32 inreg %u0, i32 inreg %u1, i32 inreg %u2, i32 %x0, i32 %x1, i32 %x2) "InitialPSInputAddr"="7" {
l0:
  br label %l1
l1:
  %bu1.in1 = phi i1 [ true, %l0 ], [ true, %l2 ], [ false, %l4 ]
  %n0.in1 = phi i32 [ 0, %l0 ], [ %n0.1.0, %l2 ], [ %n0.1.0, %l4 ]
  %n1.in1 = phi i32 [ 0, %l0 ], [ %n1.2.2, %l2 ], [ %n1.in1, %l4 ]
  %n0.1.0 = add i32 %n0.in1, 1
  %t14.1.2 = and i32 %x0, 3
  %b16.1.4 = icmp ult i32 %n0.1.0, %t14.1.2
  %b17.1.5 = xor i1 %b16.1.4, true
  br i1 %b17.1.5, label %l2, label %l4
l2:
  %bd0.2.0 = xor i1 %bu1.in1, true
  %n1.2.2 = add i32 %n1.in1, 1
  br i1 %bd0.2.0, label %l1, label %l3
l3:
  call void @llvm.amdgcn.exp.i32(i32 0, i32 15, i32 %n1.2.2, i32 0, i32 0, i32 0, i1 true, i1 true)
  ret void
l4:
  br label %l1
}

declare void @llvm.amdgcn.exp.i32(i32, i32, i32, i32, i32, i32, i1, i1)
