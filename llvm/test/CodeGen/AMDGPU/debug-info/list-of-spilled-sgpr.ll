; RUN: opt -passes=debugify %s | llc -mtriple=amdgcn -mcpu=gfx1100 -O0 -verify-machineinstrs | llvm-wavesim -mcpu=gfx1100 -asm=- %s

; A DBG_VALUE_LIST names the slot of an SGPR that goes to a lane.

define amdgpu_gfx i32 @main(i32 %y, i32 %x) {
entry:
  %u = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %y)
  br label %loop
loop:
  %sum = phi i32 [ 0, %entry ], [ %next, %loop ]
  %both = add i32 %x, %u
  %next = add i32 %sum, %both
  %again = icmp sgt i32 %sum, 0
  br i1 %again, label %loop, label %end
end:
  ret i32 %next
}
