; RUN: opt -mtriple=amdgcn-- -passes='print<uniformity>' -disable-output %s 2>&1 | FileCheck %s

; CHECK: DIVERGENT: %use = add
define amdgpu_kernel void @result_of_invoke() personality ptr null {
entry:
  %result = invoke i32 @callee() to label %next unwind label %pad
next:
  %use = add i32 %result, 1
  ret void
pad:
  %caught = landingpad { ptr, i32 } cleanup
  ret void
}

declare i32 @callee()
