; RUN: opt -mtriple=amdgcn -amdgpu-structurizer -S %s -o %t
; RUN: opt -passes='print<loops>' -disable-output %t 2>&1 | FileCheck %s
; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s

; Up to eight exit blocks run after their loop. More run inside it, as they
; would each need a flag and a value carried through the rest of the loop.

; CHECK-LABEL: 'exits8'
; CHECK:       Loop at depth 1
; CHECK-NOT:   %exit
; CHECK-LABEL: 'exits9'
; CHECK:       Loop at depth 1
; CHECK-DAG:   %exit0
; CHECK-DAG:   %exit1
; CHECK-DAG:   %exit2
; CHECK-DAG:   %exit3
; CHECK-DAG:   %exit4
; CHECK-DAG:   %exit5
; CHECK-DAG:   %exit6
; CHECK-DAG:   %exit7
; CHECK-DAG:   %exit8

define amdgpu_ps float @exits8(i32 %x) {
entry:
  br label %body0
body0:
  %n = phi i32 [ %x, %entry ], [ %next, %body8 ]
  %c0 = icmp eq i32 %n, 0
  br i1 %c0, label %exit0, label %body1
exit0:
  %r0 = mul i32 %x, 3
  br label %done
body1:
  %c1 = icmp eq i32 %n, 1
  br i1 %c1, label %exit1, label %body2
exit1:
  %r1 = mul i32 %x, 5
  br label %done
body2:
  %c2 = icmp eq i32 %n, 2
  br i1 %c2, label %exit2, label %body3
exit2:
  %r2 = mul i32 %x, 7
  br label %done
body3:
  %c3 = icmp eq i32 %n, 3
  br i1 %c3, label %exit3, label %body4
exit3:
  %r3 = mul i32 %x, 9
  br label %done
body4:
  %c4 = icmp eq i32 %n, 4
  br i1 %c4, label %exit4, label %body5
exit4:
  %r4 = mul i32 %x, 11
  br label %done
body5:
  %c5 = icmp eq i32 %n, 5
  br i1 %c5, label %exit5, label %body6
exit5:
  %r5 = mul i32 %x, 13
  br label %done
body6:
  %c6 = icmp eq i32 %n, 6
  br i1 %c6, label %exit6, label %body7
exit6:
  %r6 = mul i32 %x, 15
  br label %done
body7:
  %c7 = icmp eq i32 %n, 7
  br i1 %c7, label %exit7, label %body8
exit7:
  %r7 = mul i32 %x, 17
  br label %done
body8:
  %next = lshr i32 %n, 2
  br label %body0
done:
  %r = phi i32 [ %r0, %exit0 ], [ %r1, %exit1 ], [ %r2, %exit2 ], [ %r3, %exit3 ], [ %r4, %exit4 ], [ %r5, %exit5 ], [ %r6, %exit6 ], [ %r7, %exit7 ]
  %f = uitofp i32 %r to float
  ret float %f
}

define amdgpu_ps float @exits9(i32 %x) {
entry:
  br label %body0
body0:
  %n = phi i32 [ %x, %entry ], [ %next, %body9 ]
  %c0 = icmp eq i32 %n, 0
  br i1 %c0, label %exit0, label %body1
exit0:
  %r0 = mul i32 %x, 3
  br label %done
body1:
  %c1 = icmp eq i32 %n, 1
  br i1 %c1, label %exit1, label %body2
exit1:
  %r1 = mul i32 %x, 5
  br label %done
body2:
  %c2 = icmp eq i32 %n, 2
  br i1 %c2, label %exit2, label %body3
exit2:
  %r2 = mul i32 %x, 7
  br label %done
body3:
  %c3 = icmp eq i32 %n, 3
  br i1 %c3, label %exit3, label %body4
exit3:
  %r3 = mul i32 %x, 9
  br label %done
body4:
  %c4 = icmp eq i32 %n, 4
  br i1 %c4, label %exit4, label %body5
exit4:
  %r4 = mul i32 %x, 11
  br label %done
body5:
  %c5 = icmp eq i32 %n, 5
  br i1 %c5, label %exit5, label %body6
exit5:
  %r5 = mul i32 %x, 13
  br label %done
body6:
  %c6 = icmp eq i32 %n, 6
  br i1 %c6, label %exit6, label %body7
exit6:
  %r6 = mul i32 %x, 15
  br label %done
body7:
  %c7 = icmp eq i32 %n, 7
  br i1 %c7, label %exit7, label %body8
exit7:
  %r7 = mul i32 %x, 17
  br label %done
body8:
  %c8 = icmp eq i32 %n, 8
  br i1 %c8, label %exit8, label %body9
exit8:
  %r8 = mul i32 %x, 19
  br label %done
body9:
  %next = lshr i32 %n, 2
  br label %body0
done:
  %r = phi i32 [ %r0, %exit0 ], [ %r1, %exit1 ], [ %r2, %exit2 ], [ %r3, %exit3 ], [ %r4, %exit4 ], [ %r5, %exit5 ], [ %r6, %exit6 ], [ %r7, %exit7 ], [ %r8, %exit8 ]
  %f = uitofp i32 %r to float
  ret float %f
}
