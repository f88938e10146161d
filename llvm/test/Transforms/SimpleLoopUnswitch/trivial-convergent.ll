; RUN: opt -S -passes='loop(simple-loop-unswitch)' < %s | FileCheck %s

; The threads that leave have a vote in the first round.

declare i32 @vote(i1) convergent nounwind willreturn memory(none)

; CHECK:      call i32 @vote
; CHECK-NEXT: br i1 %leaves,
define i32 @f(i1 %leaves) convergent {
entry:
  br label %loop
loop:
  %votes = call i32 @vote(i1 true)
  br i1 %leaves, label %early, label %latch
latch:
  %again = icmp eq i32 %votes, 3
  br i1 %again, label %loop, label %exit
early:
  ret i32 0
exit:
  ret i32 %votes
}
