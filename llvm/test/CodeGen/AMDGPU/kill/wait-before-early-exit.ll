; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1100 -llc-arg=-O0 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-global-isel -llc-arg=-verify-machineinstrs %s
; RUN: llc -mtriple=amdgcn -mcpu=gfx900 -verify-machineinstrs < %s | FileCheck %s

; The early exit clears exec, which an export may not have read yet.

; CHECK: exp mrt1
; CHECK: s_waitcnt expcnt(0)
; CHECK: s_cbranch_scc0
; LANE: 1 -> killed
define amdgpu_ps void @main(i32 %x) {
  call void @llvm.amdgcn.exp.i32(i32 1, i32 1, i32 %x, i32 0, i32 0, i32 0, i1 false, i1 false)
  %keep = icmp eq i32 %x, 0
  call void @llvm.amdgcn.kill(i1 %keep)
  call void @llvm.amdgcn.exp.i32(i32 0, i32 1, i32 7, i32 0, i32 0, i32 0, i1 true, i1 true)
  ret void
}
