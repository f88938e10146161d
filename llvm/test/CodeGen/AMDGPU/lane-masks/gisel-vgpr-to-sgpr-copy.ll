; RUN: llc -mtriple=amdgcn -global-isel -verify-machineinstrs -mcpu=gfx1100 -O0 %s -o - | FileCheck %s

; The saved exec masks of two loops with one header stay scalar.
; CHECK: s_cbranch_execnz

define amdgpu_kernel void @main(ptr addrspace(1) %buf) #1 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr [64 x i32], ptr addrspace(1) %buf, i32 %tid
  %t1 = getelementptr i32, ptr addrspace(1) %own, i32 0
  %t2 = load volatile i32, ptr addrspace(1) %t1, align 4
  br label %b0

b0:
  %x0.b0 = phi i32 [ %t2, %entry ], [ 0, %b0 ], [ 0, %b0.out ]
  %t14 = and i32 %x0.b0, 0
  %t15 = icmp ult i32 %t14, 0
  %t16 = and i1 false, %t15
  br i1 %t16, label %b0, label %b0.out

b0.out:
  br label %b0
}

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #1 = { nounwind }
