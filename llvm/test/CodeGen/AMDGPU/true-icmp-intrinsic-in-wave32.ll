; RUN: opt -mtriple=amdgcn -mcpu=gfx1100 -passes=instcombine < %s | llc -mtriple=amdgcn -mcpu=gfx1100 -verify-machineinstrs | FileCheck %s

; The compare is true in each active lane.

; CHECK: s_mov_b32 s0, exec_lo
define amdgpu_ps i32 @f() {
  %v = call i32 @llvm.amdgcn.icmp.i32.i32(i32 1, i32 0, i32 33)
  ret i32 %v
}
