; RUN: llvm-wavesim -mcpu=gfx600 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx600 -llc-arg=-global-isel -llc-arg=-verify-machineinstrs %s

; A negative double that rounds to zero keeps its sign.

; LANE: -0.0 -> 0x8000000000000000
; LANE: -0.25 -> 0x8000000000000000
define double @main(double %x) {
  %r = call double @llvm.roundeven.f64(double %x)
  ret double %r
}
