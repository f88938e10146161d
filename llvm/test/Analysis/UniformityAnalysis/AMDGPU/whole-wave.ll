; RUN: opt -mtriple=amdgcn-- -passes='print<uniformity>' -disable-output %s 2>&1 | FileCheck %s

; These results differ between lanes although all operands are uniform.

; CHECK-LABEL: for function 'pad'
; CHECK: DIVERGENT: %filled = call
; CHECK-NEXT: DIVERGENT: %twice = shl
; CHECK-NEXT: DIVERGENT: %whole = call
define amdgpu_cs void @pad(i32 inreg %k, ptr addrspace(1) inreg %out) {
  %filled = call i32 @llvm.amdgcn.set.inactive.i32(i32 %k, i32 0)
  %twice = shl i32 %filled, 1
  %whole = call i32 @llvm.amdgcn.strict.wwm.i32(i32 %twice)
  store i32 %whole, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: for function 'send_to_one_lane'
; CHECK: DIVERGENT: %received = call
define amdgpu_cs void @send_to_one_lane(i32 inreg %k) {
  %received = call i32 @llvm.amdgcn.ds.permute(i32 0, i32 %k)
  ret void
}

; Whole-wave mode by itself makes nothing divergent.

; CHECK-LABEL: for function 'uniform_in_whole_wave'
; CHECK-NEXT: ALL VALUES UNIFORM
define amdgpu_cs void @uniform_in_whole_wave(i32 inreg %k) {
  %whole = call i32 @llvm.amdgcn.strict.wwm.i32(i32 %k)
  ret void
}
