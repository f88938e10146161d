; The code may run either side of a branch first. So the helpers of a quad that
; dies on one side may or may not be in exec on the other.
; RUN: llvm-wavesim -mcpu=gfx1030 %s

define amdgpu_ps float @main(i32 %x) {
entry:
  %low = and i32 %x, 3
  %c = icmp eq i32 %low, 0
  br i1 %c, label %discard, label %read
discard:
  call void @llvm.amdgcn.kill(i1 false)
  br label %end
read:
  %first = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %x)
  %w = call i32 @llvm.amdgcn.wqm.i32(i32 %x)
  %both = xor i32 %first, %w
  br label %end
end:
  %r = phi i32 [ 0, %discard ], [ %both, %read ]
  %f = bitcast i32 %r to float
  ret float %f
}
