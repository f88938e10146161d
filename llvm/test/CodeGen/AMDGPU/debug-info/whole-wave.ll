; RUN: opt -passes=debugify %s | llc -mtriple=amdgcn -mcpu=gfx900 -O0 -verify-machineinstrs | llvm-wavesim -mcpu=gfx900 -asm=- %s

; A debug value has $noreg among its operands.

define i32 @main(i32 %x) {
  %filled = call i32 @llvm.amdgcn.set.inactive.i32(i32 %x, i32 0)
  %sum = add i32 %filled, 1
  %r = call i32 @llvm.amdgcn.strict.wwm.i32(i32 %sum)
  ret i32 %r
}
