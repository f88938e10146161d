; LDS that llc leaves to the loader is placed, and compared like a buffer. On
; gfx11 its symbol is an operand of a dual instruction.
; RUN: llvm-wavesim -mcpu=gfx1030 %s
; RUN: llvm-wavesim -mcpu=gfx1100 %s
; RUN: llc -mcpu=gfx1030 %s -o - | sed /ds_write/d | not llvm-wavesim -mcpu=gfx1030 -asm=- %s | FileCheck %s
; CHECK: @main: wrong: {{.*}}the word at @shared + 0

target triple = "amdgcn-mesa-mesa3d"

@shared = external addrspace(3) global [64 x i32], align 65536

define amdgpu_cs void @main(i32 inreg %value) {
  store i32 %value, ptr addrspace(3) @shared
  ret void
}
