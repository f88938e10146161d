; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1100 -llc-arg=-O0 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-global-isel -llc-arg=-verify-machineinstrs %s

; The kill empties exec while another lane waits at the join.

; LANE: 0x3f800000 -> 0x3f800000
; LANE: 0x41a00000 -> killed
define amdgpu_ps void @kill_loop_hang(float %x) {
entry:
  %low = fcmp olt float %x, 10.0
  br i1 %low, label %end, label %loop
loop:
  call void @llvm.amdgcn.kill(i1 false)
  br label %loop
end:
  call void @llvm.amdgcn.exp.i32(i32 0, i32 1, i32 1065353216, i32 0, i32 0, i32 0, i1 true, i1 true)
  ret void
}

; The loop has a real exit, which the wave does not take.
; UNIFORM: 0
; LANE: 0 -> 7
; LANE: 1 -> killed
define amdgpu_ps void @uniform_exit(i32 inreg %step, i32 %x) {
entry:
  %enter = icmp ne i32 %x, 0
  br i1 %enter, label %loop, label %end
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  call void @llvm.amdgcn.kill(i1 false)
  %next = add i32 %i, %step
  %more = icmp ne i32 %next, 3
  br i1 %more, label %loop, label %end
end:
  call void @llvm.amdgcn.exp.i32(i32 0, i32 1, i32 7, i32 0, i32 0, i32 0, i1 true, i1 true)
  ret void
}

; The lanes die in an inner if, ahead of a loop that they would never leave.
; UNIFORM: 0
; LANE: 0 -> 7
; LANE: 1 -> killed
define amdgpu_ps void @loop_after_inner_join(i32 inreg %n, i32 %x) {
entry:
  %enter = icmp ne i32 %x, 0
  br i1 %enter, label %outer, label %end
outer:
  %small = icmp ult i32 %x, 100
  br i1 %small, label %inner, label %loop
inner:
  call void @llvm.amdgcn.wqm.demote(i1 false)
  br label %loop
loop:
  %more = icmp eq i32 %n, 0
  br i1 %more, label %loop, label %end
end:
  call void @llvm.amdgcn.exp.i32(i32 0, i32 1, i32 7, i32 0, i32 0, i32 0, i1 true, i1 true)
  ret void
}
