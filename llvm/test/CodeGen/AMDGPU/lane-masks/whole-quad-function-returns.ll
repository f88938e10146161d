; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-O0 -llc-arg=-verify-machineinstrs %s

; A function returns with the exec that it was called with.

define amdgpu_gfx i32 @quad(i32 %x) {
  %w = call i32 @llvm.amdgcn.wqm.i32(i32 %x)
  ret i32 %w
}
