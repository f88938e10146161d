; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1100 -llc-arg=-O0 -llc-arg=-verify-machineinstrs %s

; Only a helper lane takes the side that exports. The living lane dies on the
; other side, and the early exit makes the one done export.

; LANE: 0 -> killed
; LANE: 1 -> killed
define amdgpu_ps void @main(i32 %x) {
entry:
  %lives = icmp ne i32 %x, 0
  call void @llvm.amdgcn.wqm.demote(i1 %lives)
  %exports = icmp ne i32 %x, 1
  br i1 %exports, label %export, label %middle
export:
  call void @llvm.amdgcn.exp.i32(i32 0, i32 1, i32 %x, i32 0, i32 0, i32 0, i1 true, i1 true)
  ret void
middle:
  %quad = call i32 @llvm.amdgcn.wqm.i32(i32 %x)
  %keep = icmp ne i32 %quad, 1
  call void @llvm.amdgcn.kill(i1 %keep)
  ret void
}

; The same, whichever side runs first.
; LANE: 0 -> killed
; LANE: 1 -> killed
define amdgpu_ps void @swapped(i32 %x) {
entry:
  %lives = icmp ne i32 %x, 0
  call void @llvm.amdgcn.wqm.demote(i1 %lives)
  %dies = icmp eq i32 %x, 1
  br i1 %dies, label %middle, label %export
middle:
  %quad = call i32 @llvm.amdgcn.wqm.i32(i32 %x)
  %keep = icmp ne i32 %quad, 1
  call void @llvm.amdgcn.kill(i1 %keep)
  ret void
export:
  call void @llvm.amdgcn.exp.i32(i32 0, i32 1, i32 %x, i32 0, i32 0, i32 0, i1 true, i1 true)
  ret void
}
