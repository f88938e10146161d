; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-verify-machineinstrs -stated-only %s
; RUN: llvm-wavesim -mcpu=gfx1100 -llc-arg=-O0 -llc-arg=-verify-machineinstrs -stated-only %s
; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-global-isel -llc-arg=-verify-machineinstrs -stated-only %s

; A lane that has made its done export is not killed any more, so no null export
; follows.

; LANE: 3 -> 3
; LANE: 4 -> 4
define amdgpu_ps void @always(i32 %x) {
  call void @llvm.amdgcn.exp.i32(i32 0, i32 1, i32 %x, i32 0, i32 0, i32 0, i1 true, i1 true)
  %keep = icmp eq i32 %x, 0
  call void @llvm.amdgcn.kill(i1 %keep)
  call void @llvm.amdgcn.s.sleep(i32 1)
  ret void
}

; LANE: 3 -> 3
; LANE: 0 -> killed
define amdgpu_ps void @sometimes(i32 %x) {
entry:
  %enter = icmp ne i32 %x, 0
  br i1 %enter, label %then, label %end
then:
  call void @llvm.amdgcn.exp.i32(i32 0, i32 1, i32 %x, i32 0, i32 0, i32 0, i1 true, i1 true)
  br label %end
end:
  call void @llvm.amdgcn.kill(i1 false)
  ret void
}
