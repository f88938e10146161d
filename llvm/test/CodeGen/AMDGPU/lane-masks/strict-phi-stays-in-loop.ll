; RUN: llvm-wavesim -mcpu=gfx803 -llc-arg=-verify-machineinstrs %s

; The phi has a reserved VGPR. Its copy for the back edge is invariant, but the
; first round needs the value from before the loop.

; LANE: 1 -> 0
; LANE: 3 -> 0
define amdgpu_ps void @main(i32 %x) {
entry:
  %odd = trunc i32 %x to i1
  call void @llvm.amdgcn.wqm.demote(i1 %odd)
  br label %loop
loop:
  %last = phi i32 [ 0, %entry ], [ %x, %loop ]
  %soft = call i32 @llvm.amdgcn.softwqm.i32(i32 %last)
  br i1 %odd, label %end, label %loop
end:
  %strict = call i32 @llvm.amdgcn.strict.wqm.i32(i32 %soft)
  %r = mul i32 %strict, 3
  call void @llvm.amdgcn.exp.i32(i32 0, i32 1, i32 %r, i32 poison, i32 poison, i32 poison, i1 true, i1 true)
  ret void
}
