; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1100 -llc-arg=-O0 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-global-isel -llc-arg=-verify-machineinstrs %s

; The side that exports has lost all its lanes, and the other side kills the
; rest. Only the early exit may make a done export.

; LANE: 1 -> killed
; LANE: 0 -> killed
define amdgpu_ps void @kill_two_done_exports(i32 %x) {
entry:
  switch i32 %x, label %end [ i32 0, label %loop ]
end:
  call void @llvm.amdgcn.kill(i1 false)
  call void @llvm.amdgcn.exp.i32(i32 0, i32 1, i32 7, i32 0, i32 0, i32 0, i1 true, i1 true)
  ret void
loop:
  call void @llvm.amdgcn.kill(i1 false)
  br label %loop
}
