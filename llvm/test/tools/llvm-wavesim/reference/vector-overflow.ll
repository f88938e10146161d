; RUN: llvm-wavesim -reference-only %s

; LANE: 32767 1 1 1 -> 1 0
; LANE: 65535 32768 1 65535 -> 0 1
define <2 x i32> @main(<2 x i16> %a, <2 x i16> %b) {
  %pair = call {<2 x i16>, <2 x i1>} @llvm.sadd.with.overflow(<2 x i16> %a, <2 x i16> %b)
  %flags = extractvalue {<2 x i16>, <2 x i1>} %pair, 1
  %r = zext <2 x i1> %flags to <2 x i32>
  ret <2 x i32> %r
}
