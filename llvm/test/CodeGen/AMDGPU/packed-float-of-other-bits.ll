; RUN: llvm-wavesim -mcpu=gfx90a -llc-arg=-verify-machineinstrs %s

; Neither is a modifier of a float: the negation of two halves, nor a shift by 16.

define <2 x float> @negated_halves(<2 x half> %a, <2 x float> %b) {
  %n = fneg <2 x half> %a
  %i = bitcast <2 x half> %n to float
  %v = insertelement <2 x float> poison, float %i, i32 0
  %w = insertelement <2 x float> %v, float %i, i32 1
  %r = fadd <2 x float> %w, %b
  ret <2 x float> %r
}

define <2 x float> @shifted(i64 %a, <2 x float> %b) {
  %n = lshr i64 %a, 16
  %t = trunc i64 %n to i32
  %i = bitcast i32 %t to float
  %v = insertelement <2 x float> poison, float %i, i32 0
  %w = insertelement <2 x float> %v, float %i, i32 1
  %r = fadd <2 x float> %w, %b
  ret <2 x float> %r
}
