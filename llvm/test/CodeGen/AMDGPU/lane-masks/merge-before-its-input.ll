; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-O0 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s

; The entry block branches on SCC and also defines a mask that is merged.

; UNIFORM: 1334132729 3330218742 298
; LANE: 412286880 3304016019 2442 -> 0 0 0 1
define amdgpu_ps void @merge_before_its_input(i32 inreg %u0, i32 inreg %u1, i32 inreg %u2, i32 %x0, i32 %x1, i32 %x2) "InitialPSInputAddr"="7" {
l0:
  %b21.0.3 = icmp ugt i32 %u1, %u2
  %b34.0.5 = icmp slt i32 %x1, %x0
  br i1 %b21.0.3, label %l1, label %l3
l1:
  %bd2.in1 = phi i1 [ %b34.0.5, %l0 ], [ false, %l5 ]
  switch i32 %x2, label %l2 [ i32 0, label %l4 ]
l2:
  br i1 true, label %l3, label %l5
l3:
  %bd2.in3 = phi i1 [ %b34.0.5, %l0 ], [ %bd2.in1, %l2 ]
  br label %l4
l4:
  %bd2.in4 = phi i1 [ %bd2.in1, %l1 ], [ %bd2.in3, %l3 ]
  %t61.4.0 = select i1 %bd2.in4, i32 1, i32 0
  call void @llvm.amdgcn.exp.i32(i32 0, i32 15, i32 0, i32 0, i32 0, i32 %t61.4.0, i1 true, i1 true)
  ret void
l5:
  br label %l1
}

declare void @llvm.amdgcn.exp.i32(i32, i32, i32, i32, i32, i32, i1, i1)
