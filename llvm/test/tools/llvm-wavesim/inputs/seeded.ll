; Each function reaches unreachable only on a certain kind of launch, and the
; launches made up for it must include that kind.
; RUN: not llvm-wavesim -reference-only %s | FileCheck %s

; CHECK: @full_wave: unjudged: undefined behavior: unreachable
define amdgpu_ps void @full_wave() {
  %lanes = call i64 @llvm.amdgcn.ballot.i64(i1 true)
  switch i64 %lanes, label %exit [ i64 -1, label %found ]
found:
  unreachable
exit:
  ret void
}

; CHECK: @one_lane_not_the_first: unjudged: undefined behavior: unreachable
define amdgpu_ps void @one_lane_not_the_first() {
  %lanes = call i64 @llvm.amdgcn.ballot.i64(i1 true)
  %count = call i64 @llvm.ctpop.i64(i64 %lanes)
  %one = icmp eq i64 %count, 1
  %later = icmp ne i64 %lanes, 1
  %both = and i1 %one, %later
  br i1 %both, label %found, label %exit
found:
  unreachable
exit:
  ret void
}

; CHECK: @equal_inputs: unjudged: undefined behavior: unreachable
define amdgpu_ps void @equal_inputs(i32 %x) {
  %first = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %x)
  %same = icmp eq i32 %x, %first
  %lanes = call i64 @llvm.amdgcn.ballot.i64(i1 %same)
  switch i64 %lanes, label %exit [ i64 -1, label %found ]
found:
  unreachable
exit:
  ret void
}

; CHECK: @compared_constants: unjudged: undefined behavior: unreachable
define amdgpu_ps void @compared_constants(i32 %x, float %y) {
  %a = icmp eq i32 %x, 123456789
  %b = fcmp oeq float %y, 1234.5
  %both = and i1 %a, %b
  br i1 %both, label %found, label %exit
found:
  unreachable
exit:
  ret void
}

; And no launch may break what the function requires.
; CHECK: @required_size: right
define amdgpu_kernel void @required_size() !reqd_work_group_size !{i32 32, i32 3, i32 1} {
  %size = call i32 @llvm.r600.read.local.size.y()
  switch i32 %size, label %found [ i32 3, label %exit ]
found:
  unreachable
exit:
  ret void
}

; CHECK: @one_work_item: right
define amdgpu_cs void @one_work_item() "amdgpu-flat-work-group-size"="1,1" {
  %lanes = call i64 @llvm.amdgcn.ballot.i64(i1 true)
  switch i64 %lanes, label %found [ i64 1, label %exit ]
found:
  unreachable
exit:
  ret void
}
