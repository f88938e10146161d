; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1100 -llc-arg=-O0 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-global-isel -llc-arg=-verify-machineinstrs %s

; A killed lane is not among those that the restore after the loop enables.

; LANE: 1 2 -> killed
; LANE: 0 0 -> 7
define amdgpu_ps void @kill_revived_by_loop_exit(i32 %x, i32 %y) {
entry:
  %enter = icmp ne i32 %x, 0
  br i1 %enter, label %loop, label %end
loop:
  call void @llvm.amdgcn.kill(i1 false)
  %again = icmp ne i32 %y, 2
  br i1 %again, label %loop, label %end
end:
  call void @llvm.amdgcn.exp.i32(i32 0, i32 1, i32 7, i32 0, i32 0, i32 0, i1 true, i1 true)
  ret void
}
