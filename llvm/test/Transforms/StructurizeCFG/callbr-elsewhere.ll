; RUN: opt -passes=fix-irreducible,unify-loop-exits,structurizecfg -S < %s | FileCheck %s

; The callbr stays as it is, and the if behind it is still structurized.

; CHECK: callbr void asm "", "!i"()
; CHECK-NEXT: to label %test [label %other]
; CHECK: Flow:
define void @f(i1 %c, ptr %p) {
entry:
  callbr void asm "", "!i"() to label %test [label %other]

other:
  br label %test

test:
  br i1 %c, label %then, label %else

then:
  store i32 1, ptr %p
  br label %end

else:
  store i32 2, ptr %p
  br label %end

end:
  ret void
}
