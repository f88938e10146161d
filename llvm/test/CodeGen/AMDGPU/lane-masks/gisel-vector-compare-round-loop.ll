; RUN: llvm-wavesim -mcpu=gfx1030 -mattr=+wavefrontsize64 -llc-arg=-global-isel -llc-arg=-verify-machineinstrs %s

; The phi is uniform and gets its bank first. Its input over the back edge is a
; vector compare, as the target has no scalar one for floats.

; UNIFORM: 3 1.0
; LANE: 0 -> 2
define amdgpu_ps void @main(i32 inreg %n, float inreg %f, i32 %x) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %count = phi i32 [ 0, %entry ], [ %sum, %loop ]
  %last = phi i1 [ false, %entry ], [ %below, %loop ]
  %step = zext i1 %last to i32
  %sum = add i32 %count, %step
  %real = uitofp i32 %i to float
  %below = fcmp ole float %real, %f
  %next = add i32 %i, 1
  %limit = and i32 %n, 7
  %more = icmp ult i32 %next, %limit
  br i1 %more, label %loop, label %end
end:
  call void @llvm.amdgcn.exp.i32(i32 0, i32 1, i32 %sum, i32 0, i32 0, i32 0, i1 true, i1 true)
  ret void
}
