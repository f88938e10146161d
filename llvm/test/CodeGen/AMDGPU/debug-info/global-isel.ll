; RUN: opt -passes=debugify %s | llc -mtriple=amdgcn -mcpu=gfx900 -global-isel -verify-machineinstrs | llvm-wavesim -mcpu=gfx900 -asm=- %s

; A debug value needs no register bank of its own.

define i32 @main(i32 %x) {
  %y = add i32 %x, 1
  %z = mul i32 %y, %y
  ret i32 %z
}
