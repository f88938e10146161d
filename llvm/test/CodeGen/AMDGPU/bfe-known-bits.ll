; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-verify-machineinstrs %s

define i32 @field_of_negative(i32 %a) {
  %s = ashr i32 %a, 24
  %r = call i32 @llvm.amdgcn.ubfe.i32(i32 %s, i32 0, i32 16)
  ret i32 %r
}

define i32 @width_modulo_32(i32 %a, i32 %o) {
  %r = call i32 @llvm.amdgcn.sbfe.i32(i32 %a, i32 %o, i32 40)
  %s = ashr i32 %r, 4
  %t = shl i32 %s, 30
  %u = ashr i32 %t, 30
  ret i32 %u
}
