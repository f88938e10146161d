; Each lane halves its number until it meets %key or reaches zero. The loop has
; two exits, and a boolean that says which one the lane took.

define amdgpu_ps float @search(i32 %n, i32 %key) {
entry:
  br label %loop

loop:
  %x = phi i32 [ %n, %entry ], [ %next, %latch ]
  %hit = icmp eq i32 %x, %key
  br i1 %hit, label %done, label %latch

latch:
  %next = lshr i32 %x, 1
  %more = icmp ne i32 %next, 0
  br i1 %more, label %loop, label %done

done:
  %found = phi i1 [ true, %loop ], [ false, %latch ]
  %result = select i1 %found, float 1.0, float 0.0
  ret float %result
}
