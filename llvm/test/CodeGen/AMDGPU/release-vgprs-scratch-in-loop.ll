; RUN: llc -mtriple=amdgcn -verify-machineinstrs -mcpu=gfx1100 < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn -verify-machineinstrs -mcpu=gfx1200 < %s | FileCheck %s

; The VGPRs and scratch are not freed while a scratch store may be pending, even
; if only a back edge brings it.

; CHECK:     scratch_store
; CHECK-NOT: MSG_DEALLOC_VGPRS
; CHECK:     s_endpgm

define amdgpu_cs void @late_scratch(ptr addrspace(1) inreg %out, i32 inreg %n, i32 %x) {
entry:
  %buf = alloca [16 x i32], addrspace(5)
  store volatile i32 %x, ptr addrspace(1) %out
  br label %head
head:
  %i = phi i32 [ 0, %entry ], [ %i2, %body ]
  %o = getelementptr i32, ptr addrspace(1) %out, i32 %i
  store i32 %x, ptr addrspace(1) %o
  call void asm sideeffect "", "~{v200}"()
  %go = icmp ult i32 %i, %n
  br i1 %go, label %body, label %done
done:
  ret void
body:
  %k = and i32 %x, 15
  %s = getelementptr i32, ptr addrspace(5) %buf, i32 %k
  store i32 %i, ptr addrspace(5) %s
  call void asm sideeffect "", "v"(ptr addrspace(5) %buf)
  %i2 = add i32 %i, 1
  br label %head
}
