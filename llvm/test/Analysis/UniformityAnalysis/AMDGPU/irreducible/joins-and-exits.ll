; RUN: opt -mtriple=amdgcn-- -passes='print<uniformity>' -disable-output %s 2>&1 | FileCheck %s

; Threads enter together, at either block, and leave in different iterations.

; CHECK-LABEL: for function 'divergent_exit'
; CHECK-NOT: CYCLES ASSSUMED DIVERGENT:
; CHECK: CYCLES WITH DIVERGENT EXIT:
; CHECK-NEXT: depth=1: entries(right left)
; CHECK: {{^ +}}%l = phi
; CHECK: {{^ +}}%r = phi
; CHECK: DIVERGENT: %late = mul
; CHECK-NEXT: {{^ +}}%unrelated = mul
define amdgpu_ps void @divergent_exit(i32 %lane, i1 inreg %uni, i32 inreg %k) {
entry:
  br i1 %uni, label %left, label %right
left:
  %l = phi i32 [ 1, %entry ], [ %r.next, %right ]
  br label %right
right:
  %r = phi i32 [ 2, %entry ], [ %l, %left ]
  %r.next = add i32 %r, 1
  %done = icmp ugt i32 %r, %lane
  br i1 %done, label %exit, label %left
exit:
  %late = mul i32 %r, 3
  %unrelated = mul i32 %k, 3
  ret void
}

; The same within a loop, which the exit leaves too.

; CHECK-LABEL: for function 'divergent_exit_from_nest'
; CHECK-NOT: CYCLES ASSSUMED DIVERGENT:
; CHECK: CYCLES WITH DIVERGENT EXIT:
; CHECK-NEXT: depth=1: entries(loop)
; CHECK: {{^ +}}%i = phi
; CHECK: {{^ +}}%r = phi
; CHECK: DIVERGENT: %late = mul
define amdgpu_ps void @divergent_exit_from_nest(i32 %lane, i1 inreg %uni) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %r.next, %more ]
  br i1 %uni, label %left, label %right
left:
  br label %right
right:
  %r = phi i32 [ %i, %loop ], [ 7, %left ]
  %r.next = add i32 %r, 1
  %done = icmp ugt i32 %r, %lane
  br i1 %done, label %exit, label %more
more:
  br i1 %uni, label %loop, label %left
exit:
  %late = mul i32 %r, 3
  ret void
}

; Threads that enter at different blocks may leave by different exits, though
; every branch in the cycle is uniform.

; CHECK-LABEL: for function 'uniform_exits_of_divergent_cycle'
; CHECK: CYCLES ASSSUMED DIVERGENT:
; CHECK-NEXT: depth=1: entries(right left)
; CHECK: DIVERGENT: %side = phi
define amdgpu_ps void @uniform_exits_of_divergent_cycle(i1 %div, i1 inreg %uni) {
entry:
  br i1 %div, label %left, label %right
left:
  br i1 %uni, label %left.exit, label %right
right:
  br i1 %uni, label %right.exit, label %left
left.exit:
  br label %end
right.exit:
  br label %end
end:
  %side = phi i32 [ 0, %left.exit ], [ 1, %right.exit ]
  ret void
}

; The lane that is read depends on which threads run %left together.

; CHECK-LABEL: for function 'always_uniform_leaves_divergent_cycle'
; CHECK: {{^ +}}%first = call
; CHECK: DIVERGENT: %use = add
define amdgpu_ps void @always_uniform_leaves_divergent_cycle(i1 %div, i32 %lane, i1 inreg %uni) {
entry:
  br i1 %div, label %left, label %right
left:
  %first = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %lane)
  br i1 %uni, label %exit, label %right
right:
  br label %left
exit:
  %use = add i32 %first, 1
  ret void
}

; %spin is a loop of its own only while %back is the header. With %spin as the
; header, threads that go round through %back meet the others there.

; CHECK-LABEL: for function 'loop_in_one_hierarchy'
; CHECK: CYCLES ASSSUMED DIVERGENT:
; CHECK-NEXT: depth=1: entries(back spin)
; CHECK: DIVERGENT: %from = phi
define amdgpu_ps void @loop_in_one_hierarchy(i1 %div, i1 inreg %uni) {
entry:
  br i1 %uni, label %spin, label %back
spin:
  %from = phi i32 [ 0, %entry ], [ 1, %spin ], [ 2, %back ]
  br i1 %div, label %spin, label %back
back:
  br label %spin
}

; Here a block of the outer cycle guards the loop, so threads wait for each
; other at its exit in every hierarchy.

; CHECK-LABEL: for function 'loop_in_every_hierarchy'
; CHECK-NOT: CYCLES ASSSUMED DIVERGENT:
; CHECK: {{^ +}}%i = phi
; CHECK: DIVERGENT: %count = add
; CHECK: {{^ +}}%from = phi
define amdgpu_ps void @loop_in_every_hierarchy(i32 %lane, i1 inreg %uni) {
entry:
  br i1 %uni, label %guard, label %back
guard:
  br label %spin
spin:
  %i = phi i32 [ 0, %guard ], [ %i.next, %spin ]
  %i.next = add i32 %i, 1
  %more = icmp ult i32 %i, %lane
  br i1 %more, label %spin, label %after
after:
  %count = add i32 %i, 1
  br label %back
back:
  %from = phi i32 [ 0, %entry ], [ 1, %after ]
  br label %guard
}
