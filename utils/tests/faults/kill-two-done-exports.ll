; Kills on both sides of a branch must lead to one done export, not two.
;
; OPTIONS: -mcpu=gfx900
; VERDICTS: llc-19=rule llc-22=rule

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

declare void @llvm.amdgcn.kill(i1)
declare void @llvm.amdgcn.exp.i32(i32, i32, i32, i32, i32, i32, i1, i1)
