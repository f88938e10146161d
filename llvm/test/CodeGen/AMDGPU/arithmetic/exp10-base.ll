; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-global-isel -llc-arg=-verify-machineinstrs %s

; Ten squared is 100.

; LANE: 0x4000 -> 0x5640
define half @half(half %x) {
  %r = call half @llvm.exp10.f16(half %x)
  ret half %r
}

; LANE: 2.0 -> 100
define i32 @approximate(float %x) {
  %r = call afn float @llvm.exp10.f32(float %x)
  %n = call float @llvm.rint.f32(float %r)
  %i = fptosi float %n to i32
  ret i32 %i
}
