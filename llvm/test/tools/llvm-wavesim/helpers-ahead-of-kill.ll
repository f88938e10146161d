; RUN: llvm-wavesim -mcpu=gfx803 -llc-arg=-global-isel %s

; The one living lane is killed. Its helpers take the other side, which the code
; runs first, so the mode may change although the reference never gets there.

; LANE: 1 -> killed
define amdgpu_ps float @main(i32 %x) {
entry:
  %c = trunc i32 %x to i1
  br i1 %c, label %discard, label %draw
discard:
  call void @llvm.amdgcn.kill(i1 false)
  unreachable
draw:
  %v = call float @llvm.amdgcn.wqm.f32(float 0.0)
  call void @llvm.amdgcn.s.setreg(i32 8449, i32 0)
  ret float %v
}
