; RUN: llvm-wavesim -mcpu=gfx803 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-verify-machineinstrs -llc-arg=-global-isel %s

; LANE: 0x80000000 1.0
define float @main(i32 %x, float %z) {
  %top = ashr i32 %x, 24
  %bits = bitcast i32 %top to float
  %r = fadd float %bits, %z
  ret float %r
}
