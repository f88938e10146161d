; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-O0 -llc-arg=-verify-machineinstrs %s

; Structurizing merges undef into the false that the lanes for %b2 wait with.

define amdgpu_ps void @generated(i32 inreg %u0, i32 inreg %u1, i32 inreg %u2, i32 %x0, i32 %x1, i32 %x2) "InitialPSInputAddr"="7" {
entry:
  %c2 = icmp sgt i32 %x2, %x2
  %v7 = and i32 %x2, 4
  %c8 = icmp eq i32 %v7, 0
  %c9 = xor i1 %c8, false
  br i1 %c9, label %b2, label %b6
b2:
  %bd0.0 = phi i1 [ %c2, %entry ], [ false, %b2 ]
  %c12 = xor i1 %bd0.0, false
  br i1 false, label %b2, label %b11
b6:
  br label %b11
b11:
  %bd1.3 = phi i1 [ false, %b6 ], [ %c12, %b2 ]
  %v65 = select i1 %bd1.3, i32 2, i32 0
  %v66 = or i32 0, %v65
  %v68 = or i32 %v66, 0
  %v70 = or i32 %v68, 0
  %v72 = or i32 %v70, 0
  call void @llvm.amdgcn.exp.i32(i32 0, i32 15, i32 %v72, i32 0, i32 0, i32 0, i1 true, i1 true)
  ret void
}
