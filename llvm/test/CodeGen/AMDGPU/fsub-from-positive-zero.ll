; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs -llc-arg=-global-isel %s
; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs -llc-arg=-global-isel -llc-arg=-O0 %s

; 0.0 - 0.0 is +0.0, and a negation would give -0.0.

; LANE: 0.0 4.0 -> 0
define i32 @f(float %a, float %b) {
  %n = fsub float 0.0, %a
  %m = fmul float %n, %b
  %r = bitcast float %m to i32
  ret i32 %r
}
