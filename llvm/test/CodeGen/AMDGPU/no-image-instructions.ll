; RUN: not llc -mtriple=amdgcn -mcpu=gfx942 -verify-machineinstrs -filetype=null < %s 2>&1 | FileCheck %s
; RUN: not llc -mtriple=amdgcn -mcpu=gfx942 -verify-machineinstrs -global-isel -filetype=null < %s 2>&1 | FileCheck %s

; CHECK-COUNT-2: error: {{.*}} requested image instruction is not supported on this GPU
define amdgpu_kernel void @copy(<8 x i32> %from, <8 x i32> %to) {
  %v = call <4 x float> @llvm.amdgcn.image.load.1d.v4f32.i32(i32 15, i32 0, <8 x i32> %from, i32 0, i32 0)
  call void @llvm.amdgcn.image.store.1d.v4f32.i32(<4 x float> %v, i32 15, i32 0, <8 x i32> %to, i32 0, i32 0)
  ret void
}
