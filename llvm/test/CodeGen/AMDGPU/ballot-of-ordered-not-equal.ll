; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-global-isel -llc-arg=-verify-machineinstrs %s

; A NaN is not ordered.

; LANE: 0x7fc00000 1.0 -> 0
define i32 @intrinsic(float %x, float %y) {
  %r = call i32 @llvm.amdgcn.fcmp.i32.f32(float %x, float %y, i32 6)
  ret i32 %r
}

; LANE: 0x7fc00000 1.0 -> 0
define i32 @ballot(float %x, float %y) {
  %c = fcmp one float %x, %y
  %r = call i32 @llvm.amdgcn.ballot.i32(i1 %c)
  ret i32 %r
}
