; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-global-isel %s

; The two ballots have the same operand, and different lanes.

define amdgpu_cs float @f(i32 %x, i32 inreg %u) {
entry:
  %all = call i32 @llvm.amdgcn.ballot.i32(i1 true)
  %c = trunc i32 %x to i1
  br i1 %c, label %then, label %end

then:
  %some = call i32 @llvm.amdgcn.ballot.i32(i1 true)
  %first = icmp eq i32 %u, 0
  %picked = select i1 %first, i32 %all, i32 %some
  br label %end

end:
  %lanes = phi i32 [ 0, %entry ], [ %picked, %then ]
  %result = bitcast i32 %lanes to float
  ret float %result
}
