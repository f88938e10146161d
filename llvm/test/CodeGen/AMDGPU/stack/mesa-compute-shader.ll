; RUN: llc -mcpu=gfx1030 -verify-machineinstrs < %s | FileCheck %s

; The prologue reads the scratch base from s[0:1], which has to be live.

; CHECK: s_mov_b64 s[{{[0-9:]+}}], s[0:1]
target triple = "amdgcn-mesa-mesa3d"

define amdgpu_cs void @main(ptr addrspace(1) inreg %out, i32 %i) {
  %table = alloca [64 x i32], addrspace(5)
  %slot = getelementptr i32, ptr addrspace(5) %table, i32 %i
  store volatile i32 %i, ptr addrspace(5) %slot
  ret void
}
