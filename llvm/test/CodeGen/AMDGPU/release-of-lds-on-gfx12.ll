; RUN: llc -mtriple=amdgcn -mcpu=gfx1200 -verify-machineinstrs < %s | FileCheck %s

; The flag must not be seen before the store to LDS.

; CHECK: ds_store_b32
; CHECK-NEXT: s_wait_dscnt 0x0
; CHECK: global_store_b32
define amdgpu_kernel void @f(ptr addrspace(3) %s, ptr addrspace(1) %g) {
  store i32 1, ptr addrspace(3) %s
  fence syncscope("workgroup") release, !mmra !0
  store atomic i32 1, ptr addrspace(1) %g syncscope("workgroup") monotonic, align 4
  ret void
}

!0 = !{!"amdgpu-as", !"local"}
