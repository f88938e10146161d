; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs -llc-arg=-global-isel %s

; Only -0.0 adds nothing to a product of -0.0.

; LANE: -1.0 0.0 -> 0x8000
define i32 @low(float %a, float %b) {
  %m = fmul float %a, %b
  %h = fptrunc float %m to half
  %r = bitcast half %h to i16
  %z = zext i16 %r to i32
  ret i32 %z
}

; LANE: -1.0 0.0 0 -> 0x80000000
define i32 @high(float %a, float %b, i32 %c) {
  %m = fmul float %a, %b
  %h = fptrunc float %m to half
  %old = bitcast i32 %c to <2 x half>
  %new = insertelement <2 x half> %old, half %h, i32 1
  %r = bitcast <2 x half> %new to i32
  ret i32 %r
}
