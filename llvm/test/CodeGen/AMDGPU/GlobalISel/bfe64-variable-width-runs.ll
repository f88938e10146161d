; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-global-isel -llc-arg=-verify-machineinstrs %s

; A 64-bit field of variable width, which may be 0, in VGPRs.

define i64 @unsigned(i64 %x, i32 %o, i32 %w) {
  %offset = and i32 %o, 31
  %width = and i32 %w, 31
  %r = call i64 @llvm.amdgcn.ubfe.i64(i64 %x, i32 %offset, i32 %width)
  ret i64 %r
}

define i64 @signed(i64 %x, i32 %o, i32 %w) {
  %offset = and i32 %o, 31
  %width = and i32 %w, 31
  %r = call i64 @llvm.amdgcn.sbfe.i64(i64 %x, i32 %offset, i32 %width)
  ret i64 %r
}
