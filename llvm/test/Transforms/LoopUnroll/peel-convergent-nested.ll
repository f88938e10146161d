; RUN: opt -passes=loop-unroll -S < %s | FileCheck %s

; After one iteration %again is false. Peeling that off would leave a %latch that
; is outside the outer loop, where threads of all its iterations meet.

; CHECK-NOT: .peel
; CHECK: call i32 @vote()
; CHECK-NOT: call i32 @vote()

declare i32 @vote() convergent
declare i1 @retry()

define i32 @f(i1 %first) convergent {
entry:
  br label %outer

outer:
  br label %inner

inner:
  %again = phi i1 [ %first, %outer ], [ false, %latch ]
  %c = call i1 @retry()
  br i1 %c, label %outer.latch, label %latch

latch:
  %votes = call i32 @vote()
  br i1 %again, label %inner, label %done

outer.latch:
  br label %outer

done:
  ret i32 %votes
}
