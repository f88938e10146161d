; RUN: llc -mtriple=amdgcn--amdpal -mcpu=gfx1200 -mattr=+wavefrontsize64 -O0 -verify-machineinstrs < %s | FileCheck %s

; A chain function has no frame pointer. It reloads a register from where it
; stored it.

; CHECK: scratch_store_b32 off, v40, [[SLOT:off( offset:[0-9]+)?]] ;
; CHECK: s_swappc_b64
; CHECK: scratch_load_b32 v40, off, [[SLOT]] ;
declare amdgpu_gfx void @work()
declare amdgpu_cs_chain void @next(i32 inreg, i32)

define amdgpu_cs_chain void @main(i32 inreg %u, i32 %x) {
  call amdgpu_gfx void @work()
  call void (ptr, i64, i32, i32, i32, ...) @llvm.amdgcn.cs.chain.p0.i64.i32.i32(ptr @next, i64 -1, i32 inreg %u, i32 %x, i32 0)
  unreachable
}
