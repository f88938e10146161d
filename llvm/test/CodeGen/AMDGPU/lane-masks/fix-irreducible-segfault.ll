; RUN: opt -mtriple=amdgcn -passes=lower-switch,amdgpu-unify-divergent-exit-nodes,fix-irreducible,unify-loop-exits,structurizecfg -S %s | FileCheck %s
; RUN: llc -mtriple=amdgcn -mcpu=gfx900 -verify-machineinstrs -filetype=null < %s

; A branch condition is a phi that moves to the hub.
; CHECK: %irr.guard

define amdgpu_ps void @main() #0 {
entry:
  %t6 = load volatile i32, ptr addrspace(1) null, align 4
  %t14 = icmp ult i32 0, 14
  %cond = icmp eq i32 0, 0
  br i1 %cond, label %b2, label %b3

b2:
  %t24 = and i32 %t6, 15
  %t25 = icmp ult i32 %t24, 13
  br i1 %t25, label %b5, label %b4

b3:
  %p2.b3 = phi i1 [ %p2.b5, %b5 ], [ false, %entry ]
  br i1 %p2.b3, label %b4, label %b5

b4:
  br label %b5

b5:
  %p2.b5 = phi i1 [ %t14, %b2 ], [ false, %b3 ], [ false, %b4 ]
  br label %b3
}

attributes #0 = { nounwind }
