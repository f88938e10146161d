; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1100 -llc-arg=-verify-machineinstrs %s

; The boolean is no compare, which would become a select.

; LANE: 1 2 -> 0x3f80
; LANE: 2 1 -> 0
define i32 @unsigned(i32 %a, i32 %b) {
  %c = icmp slt i32 %a, %b
  %d = icmp sgt i32 %a, 0
  %e = and i1 %c, %d
  %r = uitofp i1 %e to bfloat
  %i = bitcast bfloat %r to i16
  %z = zext i16 %i to i32
  ret i32 %z
}

; LANE: 1 2 -> 0xbf80
; LANE: 2 1 -> 0
define i32 @signed(i32 %a, i32 %b) {
  %c = icmp slt i32 %a, %b
  %d = icmp sgt i32 %a, 0
  %e = and i1 %c, %d
  %r = sitofp i1 %e to bfloat
  %i = bitcast bfloat %r to i16
  %z = zext i16 %i to i32
  ret i32 %z
}
