; RUN: opt -mtriple=amdgcn-- -passes='print<uniformity>' -disable-output %s 2>&1 | FileCheck %s
; RUN: llc -mtriple=amdgcn-- -mcpu=gfx1030 -verify-machineinstrs -filetype=null %s

; The paths from %split reach the loop at %head both directly and by way of the
; header of the outer cycle. %body has one predecessor, so it is no join.

; CHECK: CYCLES ASSSUMED DIVERGENT:
; CHECK-NEXT: depth=1: entries(first second)
define amdgpu_ps void @loop_in_tangle(i1 %div, i1 inreg %uni) {
entry:
  br i1 %uni, label %second, label %first
first:
  br i1 %uni, label %head, label %split
second:
  br i1 %uni, label %again, label %head
again:
  br i1 %uni, label %second, label %split
split:
  br i1 %div, label %first, label %second
head:
  br label %body
body:
  br i1 %uni, label %first, label %head
}
