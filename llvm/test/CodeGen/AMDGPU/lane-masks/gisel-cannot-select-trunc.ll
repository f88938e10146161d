; RUN: llc -mtriple=amdgcn -global-isel -verify-machineinstrs -mcpu=gfx1100 %s -o - | FileCheck %s

; A uniform boolean goes round a loop and is exported.
; CHECK: exp mrt0

define amdgpu_ps void @main(i32 inreg %a) #1 {
entry:
  br label %b3

b3:
  %p3.b3 = phi i1 [ false, %entry ], [ %t76, %b8 ]
  %t71 = and i32 %a, 3
  %cond = icmp eq i32 %t71, 0
  br i1 %cond, label %b13, label %b8

b8:
  %t74 = and i32 %a, 15
  %t75 = icmp ugt i32 %t74, 0
  %t76 = and i1 %p3.b3, %t75
  br label %b3

b13:
  %t96 = xor i1 %p3.b3, false
  %t118 = zext i1 %t96 to i32
  %t120 = xor i32 0, %t118
  %t121 = bitcast i32 %t120 to float
  call void @llvm.amdgcn.exp.f32(i32 0, i32 0, float %t121, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, i1 false, i1 false)
  ret void
}

attributes #1 = { nounwind }
