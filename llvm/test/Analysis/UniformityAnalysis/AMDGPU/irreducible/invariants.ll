; RUN: opt -mtriple=amdgcn-- -passes='print<uniformity>' -disable-output %s 2>&1 | FileCheck %s

; In a cycle that is assumed divergent, a value stays uniform if it cannot
; depend on the iteration or on the threads that compute it.

; CHECK-LABEL: for function 'kinds'
; CHECK: CYCLES ASSSUMED DIVERGENT:
; CHECK-LABEL: BLOCK left
; CHECK: DIVERGENT: %from = phi
; CHECK-NEXT: DIVERGENT: %of.phi = add
; CHECK-NEXT: {{^ +}}%pure = add
; CHECK-NEXT: {{^ +}}%chain = call
; CHECK-NEXT: {{^ +}}%cond = icmp
; CHECK-NEXT: DIVERGENT: %of.lane = add
; CHECK-NEXT: DIVERGENT: %frozen = freeze
; CHECK-NEXT: DIVERGENT: %slot = alloca
; CHECK-NEXT: DIVERGENT: %loaded = load
; CHECK-NEXT: DIVERGENT: %vote = call
; CHECK-NEXT: {{^ +}}%ballot = call
; CHECK-NEXT: DIVERGENT: %of.ballot = add
; CHECK-NEXT: TERMINATORS
; CHECK-NEXT: {{^ +}}br i1 %cond
; CHECK-LABEL: BLOCK right
; CHECK: {{^ +}}%other = add
; CHECK-LABEL: BLOCK exit
; CHECK: DIVERGENT: %distinct = phi
; CHECK-NEXT: {{^ +}}%same = phi
define amdgpu_ps void @kinds(i1 %div, i32 %lane, i32 inreg %k, i1 inreg %uni, ptr addrspace(1) inreg %p) {
entry:
  br i1 %div, label %left, label %right
left:
  %from = phi i32 [ 0, %entry ], [ 1, %right ]
  %of.phi = add i32 %from, %k
  %pure = add i32 %k, 1
  %chain = call i32 @llvm.umax.i32(i32 %pure, i32 9)
  %cond = icmp eq i32 %chain, 9
  %of.lane = add i32 %pure, %lane
  %frozen = freeze i32 %k
  %slot = alloca i32, addrspace(5)
  %loaded = load i32, ptr addrspace(1) %p
  %vote = call i1 @llvm.amdgcn.wqm.vote(i1 %uni)
  %ballot = call i64 @llvm.amdgcn.ballot.i64(i1 true)
  %of.ballot = add i64 %ballot, 1
  br i1 %cond, label %exit, label %right
right:
  %other = add i32 %k, 2
  br i1 %uni, label %exit, label %left
exit:
  %distinct = phi i32 [ %pure, %left ], [ %other, %right ]
  %same = phi i32 [ %k, %left ], [ %k, %right ]
  ret void
}

; %step is invariant in the inner cycle and varies in the loop around it, which
; has a divergent exit. %fixed varies in neither.

; CHECK-LABEL: for function 'invariant_in_inner_cycle'
; CHECK: CYCLES ASSSUMED DIVERGENT:
; CHECK-NEXT: depth=2:
; CHECK: {{^ +}}%step = add
; CHECK-NEXT: {{^ +}}%fixed = add
; CHECK: {{^ +}}%i.next = add
; CHECK: DIVERGENT: %late = add
; CHECK-NEXT: {{^ +}}%still = add
define amdgpu_ps void @invariant_in_inner_cycle(i1 %div, i32 inreg %k) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %i.next, %latch ]
  br i1 %div, label %left, label %right
left:
  %step = add i32 %i, 1
  %fixed = add i32 %k, 1
  br i1 %div, label %latch, label %right
right:
  br label %left
latch:
  %i.next = add i32 %step, 1
  br i1 %div, label %loop, label %exit
exit:
  %late = add i32 %step, 1
  %still = add i32 %fixed, 1
  ret void
}
