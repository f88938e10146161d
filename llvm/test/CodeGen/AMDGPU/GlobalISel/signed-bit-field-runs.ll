; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-global-isel -llc-arg=-verify-machineinstrs %s

; The width operand of G_SBFX need not have the type of the result.

target triple = "amdgcn-amd-amdhsa"

; LANE: 0x0000050000000000 -> 5
; LANE: 0x0fffff0000000000 -> 0xffffffffffffffff
define i64 @field(i64 %word) {
  %top = shl i64 %word, 4
  %down = ashr i64 %top, 44
  %int = trunc i64 %down to i32
  %long = sext i32 %int to i64
  ret i64 %long
}
