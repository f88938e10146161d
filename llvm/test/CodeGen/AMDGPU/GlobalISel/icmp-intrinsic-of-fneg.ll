; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-global-isel -llc-arg=-verify-machineinstrs %s

; The bits of -1.0 are a negative integer.

; LANE: 1.0 0 -> 1
define i32 @f(float %x, i32 %y) {
  %n = fneg float %x
  %i = bitcast float %n to i32
  %r = call i32 @llvm.amdgcn.icmp.i32.i32(i32 %i, i32 %y, i32 40)
  ret i32 %r
}
