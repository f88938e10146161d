; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-verify-machineinstrs %s

; The exponent of a mantissa is 0.

define i32 @main(float %x) {
  %a = call { float, i32 } @llvm.frexp.f32.i32(float %x)
  %mantissa = extractvalue { float, i32 } %a, 0
  %b = call { float, i32 } @llvm.frexp.f32.i32(float %mantissa)
  %exponent = extractvalue { float, i32 } %b, 1
  ret i32 %exponent
}
