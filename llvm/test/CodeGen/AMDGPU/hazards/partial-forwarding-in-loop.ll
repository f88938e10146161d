; RUN: llvm-wavesim -mcpu=gfx1100 -mattr=+wavefrontsize64 %s
; RUN: llc -mtriple=amdgcn -mcpu=gfx1100 -mattr=+wavefrontsize64 < %s | FileCheck %s

; In the second round the compare reads one VGPR from before a write of exec and
; one from after it. The search has to enter the loop twice to see that.

; CHECK: v_add_nc_u32
; CHECK: s_waitcnt_depctr 0xfff
; CHECK: v_cmp_

define amdgpu_ps float @main(i32 %x, i32 %y) {
entry:
  %n = and i32 %y, 3
  br label %loop

loop:
  %i = phi i32 [ %x, %entry ], [ %next, %loop ]
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end

end:
  %r = bitcast i32 %next to float
  ret float %r
}
