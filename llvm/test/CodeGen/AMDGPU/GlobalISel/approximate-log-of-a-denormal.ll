; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-global-isel -llc-arg=-verify-machineinstrs %s

; The logarithm of 2^-130 is -90.1.

; LANE: 0x00080000 -> -90
define i32 @f(float %x) {
  %r = call afn float @llvm.log.f32(float %x)
  %i = fptosi float %r to i32
  ret i32 %i
}
