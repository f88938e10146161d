; RUN: opt -mtriple=amdgcn -passes='simplifycfg<sink-common-insts>' -S < %s | FileCheck %s

; One block for both stores would be a second entry of the loop, and its lanes
; would no longer vote with the others of their iteration.

; CHECK-NOT: sink.split
; CHECK: store volatile i32 1
; CHECK-NOT: sink.split
; CHECK: store volatile i32 1

declare i1 @test()

define void @f(ptr %p, i1 %c) {
entry:
  br i1 %c, label %before, label %loop

before:
  store volatile i32 1, ptr %p
  br label %loop

loop:
  %votes = call i64 @llvm.amdgcn.ballot.i64(i1 true)
  store volatile i64 %votes, ptr %p
  %more = call i1 @test()
  br i1 %more, label %latch, label %end

latch:
  %stores = call i1 @test()
  br i1 %stores, label %between, label %loop

between:
  store volatile i32 1, ptr %p
  br label %loop

end:
  ret void
}
