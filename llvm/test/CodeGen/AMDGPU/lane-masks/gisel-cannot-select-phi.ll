; RUN: llc -mtriple=amdgcn -global-isel -verify-machineinstrs -mcpu=gfx1100 -O0 %s -o - | FileCheck %s

; A uniform boolean phi with a lane mask as its input.
; CHECK: s_endpgm

define amdgpu_ps void @main(i32 inreg %a) #0 {
entry:
  br label %b0

b0:
  %fuel.b2.b0 = phi i32 [ 0, %entry ], [ 0, %b2 ]
  %t25 = icmp ugt i32 0, 0
  br i1 %t25, label %b3, label %b2

b2:
  %t27 = sub i32 %fuel.b2.b0, 0
  %t28 = icmp sgt i32 %t27, 0
  %t29 = and i32 %a, 60
  %t30 = icmp ugt i32 %t29, 0
  %t31 = and i1 %t28, %t30
  br i1 %t31, label %b0, label %b3

b3:
  ret void
}

attributes #0 = { nounwind }
