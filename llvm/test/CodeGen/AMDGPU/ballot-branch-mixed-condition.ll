; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-O0 %s
; RUN: llvm-wavesim -mcpu=gfx900 %s

; A uniform compare sets the bits of inactive lanes, which have no vote.

; UNIFORM: 1
; LANE: 1 -> 1.0
define amdgpu_vs float @xor(i32 inreg %u, i32 %x) {
entry:
  %each = icmp ne i32 %x, 0
  %all = icmp ne i32 %u, 0
  %c = xor i1 %each, %all
  %votes = call i64 @llvm.amdgcn.ballot.i64(i1 %c)
  %none = icmp eq i64 %votes, 0
  br i1 %none, label %then, label %end
then:
  br label %end
end:
  %r = phi float [ 1.0, %then ], [ 2.0, %entry ]
  ret float %r
}

define amdgpu_vs float @or(i32 inreg %u, i32 %x) {
entry:
  %each = icmp ne i32 %x, 0
  %all = icmp ne i32 %u, 0
  %c = or i1 %each, %all
  %votes = call i64 @llvm.amdgcn.ballot.i64(i1 %c)
  %none = icmp eq i64 %votes, 0
  br i1 %none, label %then, label %end
then:
  br label %end
end:
  %r = phi float [ 1.0, %then ], [ 2.0, %entry ]
  ret float %r
}
