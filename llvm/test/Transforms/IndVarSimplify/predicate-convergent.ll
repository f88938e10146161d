; RUN: opt -S -passes=indvars < %s | FileCheck %s

; A thread that will take the early exit has a vote in each round until then.

declare i32 @vote(i32) convergent nounwind willreturn memory(none)

; CHECK:      call i32 @vote
; CHECK:      [[GOES_ON:%.*]] = icmp {{.*}} i32 %i, %limit
; CHECK-NEXT: br i1 [[GOES_ON]],
define i32 @f(i32 %limit, i32 %n) convergent {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %sum = phi i32 [ 0, %entry ], [ %votes, %latch ]
  %votes = call i32 @vote(i32 %sum)
  %within = icmp ult i32 %i, %limit
  br i1 %within, label %latch, label %early
latch:
  %next = add nuw i32 %i, 1
  %again = icmp ult i32 %next, %n
  br i1 %again, label %loop, label %exit
early:
  ret i32 0
exit:
  ret i32 %votes
}
