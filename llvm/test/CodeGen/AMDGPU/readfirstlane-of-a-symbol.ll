; RUN: llc -mtriple=amdgcn -mcpu=gfx900 -verify-machineinstrs < %s | FileCheck %s

; The address is known only to the linker.

; CHECK: l2@abs32@lo
; CHECK-NOT: v_readfirstlane
@l2 = external addrspace(3) global [4 x i32]
define amdgpu_cs float @f(i32 %x) {
  %r = call i32 @llvm.amdgcn.readfirstlane(i32 ptrtoint (ptr addrspace(3) @l2 to i32))
  %s = add i32 %r, %x
  %f = bitcast i32 %s to float
  ret float %f
}
