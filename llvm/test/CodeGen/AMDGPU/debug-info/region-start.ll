; RUN: opt -passes=debugify %s | llc -mtriple=amdgcn -mcpu=gfx1100 -verify-machineinstrs | llvm-wavesim -mcpu=gfx1100 -asm=- %s

; A later scheduling region of a block starts with a debug value.

define amdgpu_ps float @main(i32 inreg %u, i32 %x) {
  %c = icmp ne i32 %u, 0
  %y = select i1 %c, i32 %x, i32 13
  call void @llvm.amdgcn.wqm.demote(i1 %c)
  %a = mul i32 %y, 33
  %b = mul i32 %a, 33
  %z = add i32 %b, 1
  %f = bitcast i32 %z to float
  ret float %f
}
