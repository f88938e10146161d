; RUN: opt -mtriple=amdgcn-- -passes='print<uniformity>' -disable-output %s 2>&1 | FileCheck %s

; Threads whose %key is at most %len leave through %advance, and the others
; later through %probe. Neither value of the phi comes from the loop.

; CHECK-LABEL: for function 'search'
; CHECK: DIVERGENT: %found = phi
define amdgpu_ps float @search(i32 %key, i32 inreg %len) {
top:
  br label %probe
probe:
  %i = phi i32 [ 0, %top ], [ %i.up, %advance ]
  %end = icmp uge i32 %i, %len
  br i1 %end, label %leave, label %advance
advance:
  %i.up = add i32 %i, 1
  %hit = icmp eq i32 %i, %key
  br i1 %hit, label %leave, label %probe
leave:
  %found = phi float [ 0.0, %probe ], [ 1.0, %advance ]
  ret float %found
}

; Only the edges from the loop count.

; CHECK-LABEL: for function 'same_value_on_all_exits'
; CHECK: {{^ +}}%entered = phi
define amdgpu_ps void @same_value_on_all_exits(i1 %div, i1 inreg %uni) {
entry:
  br i1 %uni, label %loop, label %exit
loop:
  br i1 %div, label %exit, label %latch
latch:
  br i1 %div, label %exit, label %loop
exit:
  %entered = phi i1 [ false, %entry ], [ true, %loop ], [ true, %latch ]
  ret void
}

; The exit is uniform, but only some threads of an iteration come to it.

; CHECK-LABEL: for function 'branch_in_header'
; CHECK: CYCLES WITH DIVERGENT EXIT:
; CHECK-NEXT: depth=1: entries(loop)
; CHECK: DIVERGENT: %use = add
define amdgpu_ps void @branch_in_header(i32 %lane, i1 inreg %uni) {
entry:
  br label %loop
loop:
  %i = load volatile i32, ptr addrspace(1) null
  %hit = icmp eq i32 %lane, %i
  br i1 %hit, label %test, label %latch
test:
  br i1 %uni, label %exit, label %latch
latch:
  br label %loop
exit:
  %use = add i32 %i, 1
  ret void
}

; The break leaves two loops, though it ends only one level up.

; CHECK-LABEL: for function 'break_into_next_loop'
; CHECK: CYCLES WITH DIVERGENT EXIT:
; CHECK-NEXT: depth=1: entries(outer)
; CHECK: {{^ +}}%i.next = add
; CHECK: DIVERGENT: %use = add
define amdgpu_ps void @break_into_next_loop(i32 %lane, i1 inreg %uni) {
entry:
  br label %outer
outer:
  %i = phi i32 [ 0, %entry ], [ %i.next, %outer.latch ]
  br label %inner
inner:
  %hit = icmp eq i32 %lane, %i
  br i1 %hit, label %next, label %inner.latch
inner.latch:
  br i1 %uni, label %inner, label %outer.latch
outer.latch:
  %i.next = add i32 %i, 1
  br label %outer
next:
  %use = add i32 %i, 1
  br label %next
}
