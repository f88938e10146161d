; Which lanes see each other, and what becomes of killed and demoted lanes.
; RUN: llvm-wavesim -reference-only %s | FileCheck %s

; Each side has its own ballot. They meet again at the join, wherever the blocks
; are written.
; LANE: 1 -> 5 7
; LANE: 0 -> 2 7
; LANE: 1 -> 5 7
define amdgpu_ps <2 x i64> @diamond(i1 %c) {
entry:
  br i1 %c, label %left, label %right
join:
  %side = phi i64 [ %l, %left ], [ %r, %right ]
  %all = call i64 @llvm.amdgcn.ballot.i64(i1 true)
  %v0 = insertelement <2 x i64> poison, i64 %side, i32 0
  %v1 = insertelement <2 x i64> %v0, i64 %all, i32 1
  ret <2 x i64> %v1
left:
  %l = call i64 @llvm.amdgcn.ballot.i64(i1 true)
  br label %join
right:
  %r = call i64 @llvm.amdgcn.ballot.i64(i1 true)
  br label %join
}

; A lane keeps the ballot of its last iteration. A lane that takes the short
; way round waits for the others at the header.
; LANE: 0 0 -> 7
; LANE: 2 1 -> 2
; LANE: 1 0 -> 6
define amdgpu_ps i64 @iterations(i32 %n, i1 %short) {
entry:
  br label %header
header:
  %i = phi i32 [ 0, %entry ], [ %next, %body ], [ %next, %long ]
  %here = call i64 @llvm.amdgcn.ballot.i64(i1 true)
  %next = add i32 %i, 1
  %done = icmp eq i32 %i, %n
  br i1 %done, label %exit, label %body
body:
  br i1 %short, label %header, label %long
long:
  br label %header
exit:
  ret i64 %here
}

; LANE: 10 0 -> killed
; LANE: 11 1 -> 11
; LANE: 12 1 -> 11
define amdgpu_ps void @first_survivor(i32 %x, i1 %keep) {
  call void @llvm.amdgcn.kill(i1 %keep)
  %first = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %x)
  call void @llvm.amdgcn.exp.i32(i32 0, i32 2, i32 9, i32 %first, i32 9, i32 9, i1 true, i1 true)
  ret void
}

; A demoted lane still serves its quad.
; LANE: 10 1 -> 11
; LANE: 11 0 -> killed
; LANE: 12 1 -> 13
; LANE: 13 1 -> 12
define amdgpu_ps i32 @helper(i32 %x, i1 %keep) {
  call void @llvm.amdgcn.wqm.demote(i1 %keep)
  %neighbor = call i32 @llvm.amdgcn.mov.dpp.i32(i32 %x, i32 177, i32 15, i32 15, i1 true)
  %r = call i32 @llvm.amdgcn.wqm.i32(i32 %neighbor)
  ret i32 %r
}

; Without whole-quad mode it stops.
; LANE: 0 -> killed
; LANE: 1 -> 7
define amdgpu_ps i32 @demote_in_endless_loop(i1 %leave) {
entry:
  br i1 %leave, label %exit, label %loop
loop:
  call void @llvm.amdgcn.wqm.demote(i1 false)
  br label %loop
exit:
  ret i32 7
}

; Once lanes have diverged, a ballot in an irreducible cycle is open.
; LANE: 0
; LANE: 1
; CHECK:      @demote_in_endless_loop: right
; CHECK-NEXT: ; LANE: 0{{$}}
; CHECK-NEXT: ; LANE: 1{{$}}
define amdgpu_ps i64 @irreducible(i1 %c) {
entry:
  br i1 %c, label %a, label %b
a:
  br label %b
b:
  %again = phi i1 [ true, %entry ], [ false, %a ]
  %here = call i64 @llvm.amdgcn.ballot.i64(i1 true)
  br i1 %again, label %a, label %exit
exit:
  ret i64 %here
}
