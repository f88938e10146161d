; RUN: opt -passes=debugify %s | llc -mtriple=amdgcn -mcpu=gfx1030 -verify-machineinstrs | llvm-wavesim -mcpu=gfx1030 -asm=- %s

; A demote splits its block just above a debug value.

define amdgpu_ps float @main(i32 %x) {
entry:
  %a = and i32 %x, 2
  %c = icmp eq i32 %a, 0
  br i1 %c, label %then, label %end
then:
  %keep = icmp ne i32 %x, 0
  call void @llvm.amdgcn.wqm.demote(i1 %keep)
  %unused = add i32 %x, 1
  br label %end
end:
  %f = bitcast i32 %x to float
  ret float %f
}
