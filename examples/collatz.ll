; Each lane counts the Collatz steps of its own number, up to 200. The lanes
; leave the loop at different times, so it runs under a shrinking exec mask.

define amdgpu_ps float @collatz(i32 %n) {
entry:
  %trivial = icmp ult i32 %n, 2
  br i1 %trivial, label %done, label %loop

loop:
  %x = phi i32 [ %n, %entry ], [ %next, %loop ]
  %steps = phi i32 [ 0, %entry ], [ %steps.next, %loop ]
  %odd = trunc i32 %x to i1
  %half = lshr i32 %x, 1
  %triple = mul i32 %x, 3
  %up = add i32 %triple, 1
  %next = select i1 %odd, i32 %up, i32 %half
  %steps.next = add i32 %steps, 1
  %above.one = icmp ugt i32 %next, 1
  %in.budget = icmp ult i32 %steps.next, 200
  %again = and i1 %above.one, %in.budget
  br i1 %again, label %loop, label %done

done:
  %count = phi i32 [ 0, %entry ], [ %steps.next, %loop ]
  %result = uitofp i32 %count to float
  ret float %result
}
