; RUN: opt -passes=debugify %s | llc -mtriple=amdgcn -mcpu=gfx900 -global-isel -verify-machineinstrs | llvm-wavesim -mcpu=gfx900 -asm=- %s
; RUN: opt -passes=debugify %s | llc -mtriple=amdgcn -mcpu=gfx900 -global-isel -O0 | llvm-wavesim -mcpu=gfx900 -asm=- %s

; Legalization leaves the debug value of %byte without a definition.

define i32 @main(i32 %x) {
  %byte = trunc i32 %x to i8
  %next = add i8 %byte, 1
  %r = zext i8 %next to i32
  ret i32 %r
}
