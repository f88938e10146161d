; RUN: opt -passes=loop-unroll-full -S < %s | FileCheck %s

declare void @vote() convergent
declare i1 @retry()

; The second copy of %latch would only lead out of the outer loop, so threads of
; all its iterations would meet there.

; CHECK-LABEL: @counted_exit_leaves_both(
; CHECK: call void @vote()
; CHECK-NOT: call void @vote()
define i32 @counted_exit_leaves_both() convergent {
entry:
  br label %outer

outer:
  br label %inner

inner:
  %i = phi i32 [ 0, %outer ], [ %next, %latch ]
  %c = call i1 @retry()
  br i1 %c, label %outer.latch, label %latch

latch:
  call void @vote()
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, 2
  br i1 %again, label %inner, label %done

outer.latch:
  br label %outer

done:
  ret i32 0
}

; An early return takes no copy out of the outer loop.

; CHECK-LABEL: @other_exit_leaves_both(
; CHECK-COUNT-2: call void @vote()
define i32 @other_exit_leaves_both() convergent {
entry:
  br label %outer

outer:
  br label %inner

inner:
  %i = phi i32 [ 0, %outer ], [ %next, %latch ]
  %c = call i1 @retry()
  br i1 %c, label %done, label %latch

latch:
  call void @vote()
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, 2
  br i1 %again, label %inner, label %outer.latch

outer.latch:
  br label %outer

done:
  ret i32 0
}
