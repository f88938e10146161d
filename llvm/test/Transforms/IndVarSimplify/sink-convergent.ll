; RUN: opt -S -passes=indvars < %s | FileCheck %s

; Threads may end in the loop, so the vote must be taken ahead of it.

declare i32 @vote(i1) convergent nounwind willreturn memory(none)
declare i1 @step()

; CHECK:      entry:
; CHECK-NEXT:   call i32 @vote
define i32 @f(i1 %c) convergent {
entry:
  %votes = call i32 @vote(i1 %c)
  br label %loop
loop:
  %again = call i1 @step()
  br i1 %again, label %loop, label %exit
exit:
  ret i32 %votes
}
