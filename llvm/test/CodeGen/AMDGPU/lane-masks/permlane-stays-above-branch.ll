; RUN: llvm-wavesim -mcpu=gfx1100 -mattr=+wavefrontsize64 -function=halves -stated-only -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1100 -function=row -function=eight -stated-only -llc-arg=-verify-machineinstrs %s

; A shuffle is not sunk into a divergent branch, where the lane that it reads is
; off.

; LANE: 2 0 -> 0x19
; LANE: 5 1 -> 0x1
define amdgpu_cs float @row(i32 %x, i32 %c) {
entry:
  %o = call i32 @llvm.amdgcn.permlane16.i32(i32 0, i32 %x, i32 1, i32 0, i1 false, i1 false)
  %t = icmp eq i32 %c, 0
  br i1 %t, label %use, label %end
use:
  %m = mul i32 %o, %o
  br label %end
end:
  %r = phi i32 [ %m, %use ], [ 1, %entry ]
  %f = bitcast i32 %r to float
  ret float %f
}

; LANE: 2 0 -> 0x19
; LANE: 5 1 -> 0x1
define amdgpu_cs float @eight(i32 %x, i32 %c) {
entry:
  %o = call i32 @llvm.amdgcn.mov.dpp8.i32(i32 %x, i32 1)
  %t = icmp eq i32 %c, 0
  br i1 %t, label %use, label %end
use:
  %m = mul i32 %o, %o
  br label %end
end:
  %r = phi i32 [ %m, %use ], [ 1, %entry ]
  %f = bitcast i32 %r to float
  ret float %f
}

; LANE: 2 0 -> 0x24
; LANE: 0 1
; LANE: 0 1
; LANE: 0 1
; LANE: 0 1
; LANE: 0 1
; LANE: 0 1
; LANE: 0 1
; LANE: 0 1
; LANE: 0 1
; LANE: 0 1
; LANE: 0 1
; LANE: 0 1
; LANE: 0 1
; LANE: 0 1
; LANE: 0 1
; LANE: 0 1
; LANE: 0 1
; LANE: 0 1
; LANE: 0 1
; LANE: 0 1
; LANE: 0 1
; LANE: 0 1
; LANE: 0 1
; LANE: 0 1
; LANE: 0 1
; LANE: 0 1
; LANE: 0 1
; LANE: 0 1
; LANE: 0 1
; LANE: 0 1
; LANE: 0 1
; LANE: 5 1 -> 0x1
define amdgpu_cs float @halves(i32 %x, i32 %c) {
entry:
  %y = add i32 %x, 1
  %o = call i32 @llvm.amdgcn.permlane64.i32(i32 %y)
  %t = icmp eq i32 %c, 0
  br i1 %t, label %use, label %end
use:
  %m = mul i32 %o, %o
  br label %end
end:
  %r = phi i32 [ %m, %use ], [ 1, %entry ]
  %f = bitcast i32 %r to float
  ret float %f
}

