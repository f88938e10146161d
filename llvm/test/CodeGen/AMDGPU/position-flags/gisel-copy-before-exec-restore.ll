; RUN: llc -mtriple=amdgcn -mcpu=gfx1100 -O0 -global-isel -verify-machineinstrs %s -o - | FileCheck %s

; The loop leaves with no lane enabled. The copy of %v.next for the exit block
; has to wait for the restore, or it copies nothing.

; CHECK:     s_cbranch_execnz
; CHECK:     %exit
; CHECK-NOT: {{scratch_store|v_mov|v_cndmask}}
; CHECK:     s_or_b32 exec_lo, exec_lo,
; CHECK:     scratch_load_b32
; CHECK:     v_cndmask_b32

define amdgpu_ps float @main(i32 %n) {
entry:
  %small = icmp ult i32 %n, 5
  br label %loop
loop:
  %v = phi i32 [ %n, %entry ], [ %v.next, %loop ]
  %p = phi i1 [ %small, %entry ], [ %again, %loop ]
  %v.next = add i32 %v, 3
  %again = icmp ult i32 %v.next, 20
  br i1 %again, label %loop, label %exit
exit:
  %r = select i1 %p, i32 %v.next, i32 7
  %f = bitcast i32 %r to float
  ret float %f
}
