; RUN: llc -mtriple=amdgcn -mcpu=gfx90a -verify-machineinstrs < %s | FileCheck %s

; The global addresses have a common base.

; CHECK-COUNT-2: global_load_dword v[{{[0-9:]+}}], off lds
define amdgpu_ps void @f(ptr addrspace(1) %p, ptr addrspace(3) inreg %l, ptr addrspace(3) inreg %m) {
  %a = getelementptr i8, ptr addrspace(1) %p, i64 32
  %b = getelementptr i8, ptr addrspace(1) %p, i64 48
  call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %a, ptr addrspace(3) %l, i32 4, i32 0, i32 0)
  call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %b, ptr addrspace(3) %m, i32 4, i32 0, i32 0)
  ret void
}
