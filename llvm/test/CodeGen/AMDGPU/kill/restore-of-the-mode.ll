; RUN: llc -mtriple=amdgcn -verify-machineinstrs -mcpu=gfx1030 < %s | FileCheck %s

; The lanes that wait need the rounding mode back, even if a uniform loop lies
; between the kill and the restore.

; CHECK-LABEL: main:
; CHECK:       s_round_mode 0x5
; CHECK:       s_cbranch_scc0
; CHECK-NOT:   s_cbranch_execz
; CHECK:       global_store_dword
; CHECK:       s_cbranch_execz [[OUT:.LBB[0-9_]+]]
; CHECK:       {{^}}[[OUT]]:
; CHECK-NOT:   s_or_b32 exec_lo
; CHECK:       s_round_mode 0x0
define amdgpu_ps float @main(i32 inreg %n, float %x, ptr addrspace(1) %out) strictfp {
entry:
  %low = call i1 @llvm.is.fpclass.f32(float %x, i32 256) strictfp
  br i1 %low, label %work, label %end
work:
  call void @llvm.set.rounding(i32 2) strictfp
  %bits = bitcast float %x to i32
  %keep = trunc i32 %bits to i1
  call void @llvm.amdgcn.kill(i1 %keep) strictfp
  br label %loop
loop:
  %i = phi i32 [ 0, %work ], [ %next, %loop ]
  store volatile i32 %i, ptr addrspace(1) %out
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, %n
  br i1 %again, label %loop, label %restore
restore:
  call void @llvm.set.rounding(i32 1) strictfp
  br label %end
end:
  ret float %x
}
