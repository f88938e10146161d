; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-global-isel -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1030 -mattr=+wavefrontsize64 -llc-arg=-verify-machineinstrs %s

; A carry or a compare in a divergent loop holds only the lanes of the last
; round. The same instruction after the loop has to run again.

define amdgpu_cs float @carry_after(i32 %x, i32 %y, i32 %h) {
entry:
  %y64 = zext i32 %y to i64
  %h64 = zext i32 %h to i64
  %hs = shl i64 %h64, 32
  %yh = or i64 %hs, %y64
  br label %loop
loop:
  %i = phi i32 [ %x, %entry ], [ %n, %loop ]
  %i64 = zext i32 %i to i64
  %s = add i64 %i64, %y64
  %n = add i32 %i, 268435456
  %top = lshr i64 %s, 28
  %t = trunc i64 %top to i32
  %a = icmp uge i32 %t, 15
  br i1 %a, label %out, label %loop
out:
  %j64 = zext i32 %i to i64
  %w = add i64 %j64, %yh
  %hi = lshr i64 %w, 32
  %r = trunc i64 %hi to i32
  %f = bitcast i32 %r to float
  ret float %f
}

define amdgpu_cs float @ballot_after(i32 inreg %u, i32 %x) {
entry:
  %uniform = icmp ne i32 %u, 77
  %odd = trunc i32 %x to i1
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %flag = phi i1 [ %odd, %entry ], [ %none, %loop ]
  %both = and i1 %flag, %uniform
  %inner = call i64 @llvm.amdgcn.ballot.i64(i1 %both)
  %none = icmp eq i64 %inner, 0
  %next = add i32 %i, 1
  %n = and i32 %x, 3
  %again = icmp ult i32 %i, %n
  br i1 %again, label %loop, label %end
end:
  %after = call i64 @llvm.amdgcn.ballot.i64(i1 %uniform)
  %low = trunc i64 %after to i32
  %r = select i1 %none, i32 %low, i32 5
  %f = bitcast i32 %r to float
  ret float %f
}
