; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 < %s | FileCheck %s
; RUN: llvm-wavesim -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 %s

; CHECK: .amdhsa_kernel "blur-3x3"
define amdgpu_kernel void @blur-3x3(ptr addrspace(1) %out) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %id, ptr addrspace(1) %to
  ret void
}
