; Inline assembly with a scalar output is called uniform, and the reference
; passes a tied operand through it. Each function uses that to make a claim.

; RUN: llvm-wavesim -check-uniformity %s -function=same_iteration -function=after_join -function=open_bits -function=two_waves | FileCheck %s --check-prefix=SOUND
; RUN: not llvm-wavesim -check-uniformity %s | FileCheck %s --implicit-check-not='is called uniform'

; SOUND: verdict: sound functions=4 unsound=0

; Lanes are compared only with those in the same iteration.
define amdgpu_ps void @same_iteration(i32 %n) {
entry:
  %bound = and i32 %n, 7
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %i.next, %loop ]
  %claim = call i32 asm "", "=s,0"(i32 %i)
  %i.next = add i32 %i, 1
  %more = icmp ult i32 %i, %bound
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; And only with those that run the same block.
define amdgpu_ps void @after_join(i1 %div) {
entry:
  br i1 %div, label %then, label %exit
then:
  %bit = zext i1 %div to i32
  %claim = call i32 asm "", "=s,0"(i32 %bit)
  br label %exit
exit:
  ret void
}

define amdgpu_ps void @open_bits(i1 %div) {
  %maybe = select i1 %div, i32 5, i32 poison
  %claim = call i32 asm "", "=s,0"(i32 %maybe)
  ret void
}

define amdgpu_kernel void @two_waves() !reqd_work_group_size !0 {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %wave = lshr i32 %id, 6
  ret void
}

; Lanes from all iterations meet at the exit.
; CHECK: @after_loop: '%claim = {{.*}}' is called uniform, but is 0x{{[0-7]}} in lane {{[0-9]+}} and 0x{{[0-7]}} in lane {{[0-9]+$}}
define amdgpu_ps void @after_loop(i32 %n) {
entry:
  %bound = and i32 %n, 7
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %i.next, %loop ]
  %i.next = add i32 %i, 1
  %more = icmp ult i32 %i, %bound
  br i1 %more, label %loop, label %exit
exit:
  %claim = call i32 asm "", "=s,0"(i32 %i)
  ret void
}

; With %right as the header, which LLVM chooses, the lanes that enter at %left
; run it on their own. With %left as the header, the others catch up there.
; CHECK: @other_header: '%claim = {{.*}}' is called uniform, but {{.*}} if the cycle headers are %left{{$}}
define amdgpu_ps void @other_header(i1 %div) {
entry:
  br i1 %div, label %left, label %right
left:
  %from = phi i32 [ 0, %entry ], [ 1, %right ]
  %claim = call i32 asm "", "=s,0"(i32 %from)
  br label %right
right:
  br label %left
}

; CHECK: verdict: unsound functions=6 unsound=2

!0 = !{i32 128, i32 1, i32 1}
