; RUN: llvm-wavesim -mcpu=gfx1100 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1100 -llc-arg=-global-isel %s
; RUN: llvm-wavesim -mcpu=gfx1100 -llc-arg=-O0 %s

; A call with a divergent inreg argument runs once for each value.

target triple = "amdgcn-amd-amdhsa"
define internal i32 @scale(i32 inreg %k, i32 %x) noinline {
  %r = mul i32 %k, %x
  ret i32 %r
}
define i32 @caller(i32 %a, i32 %b) {
  %r = call i32 @scale(i32 inreg %a, i32 %b)
  %s = add i32 %r, 1
  ret i32 %s
}

define internal i64 @parts({ i64, <3 x i16> } inreg %k) noinline {
  %wide = extractvalue { i64, <3 x i16> } %k, 0
  %vector = extractvalue { i64, <3 x i16> } %k, 1
  %last = extractelement <3 x i16> %vector, i32 2
  %narrow = zext i16 %last to i64
  %r = add i64 %wide, %narrow
  ret i64 %r
}

define i64 @aggregate({ i64, <3 x i16> } %k) {
  %r = tail call i64 @parts({ i64, <3 x i16> } inreg %k)
  ret i64 %r
}

; The result of the first loop is divergent, though it was in an SGPR.
define i32 @chained_assembly(i32 %x) {
  %a = call i32 asm "", "=s,0"(i32 %x)
  %b = call i32 asm "", "=s,0"(i32 %a)
  ret i32 %b
}
