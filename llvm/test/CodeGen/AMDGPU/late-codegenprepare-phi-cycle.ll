; RUN: opt -S -mtriple=amdgcn -mcpu=gfx1200 -amdgpu-late-codegenprepare < %s | FileCheck %s --implicit-check-not="phi i32"

; %first has a constant input and is left alone. So are the phis that read it,
; although they form a cycle.

; CHECK-COUNT-4: phi <4 x i8>
define void @cycle(i1 %c, i1 %d) {
entry:
  br label %outer
outer:
  %first = phi <4 x i8> [ <i8 1, i8 1, i8 1, i8 1>, %entry ], [ %last, %end ]
  br i1 %c, label %inner, label %end
inner:
  %held = phi <4 x i8> [ %first, %outer ], [ %either, %latch ]
  br i1 %d, label %latch, label %clear
clear:
  br label %latch
latch:
  %either = phi <4 x i8> [ zeroinitializer, %clear ], [ %held, %inner ]
  br i1 %c, label %inner, label %end
end:
  %last = phi <4 x i8> [ zeroinitializer, %outer ], [ %held, %latch ]
  br label %outer
}
