; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-global-isel -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-global-isel -llc-arg=-verify-machineinstrs %s

; The compare runs for more lanes than the ballot does.

define amdgpu_ps void @ballot(i32 %x, i32 %y) {
entry:
  %big = icmp ugt i32 %y, 2
  %small = icmp ult i32 %x, 5
  %other = select i1 %big, i32 1, i32 2
  br i1 %small, label %then, label %join
then:
  %votes = call i64 @llvm.amdgcn.ballot.i64(i1 %big)
  %low = trunc i64 %votes to i32
  br label %join
join:
  %r = phi i32 [ %other, %entry ], [ %low, %then ]
  call void @llvm.amdgcn.exp.i32(i32 0, i32 1, i32 %r, i32 0, i32 0, i32 0, i1 true, i1 true)
  ret void
}
