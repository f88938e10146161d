; RUN: llc -mtriple=amdgcn -mcpu=gfx1030 -verify-machineinstrs < %s | FileCheck %s

; The boolean is the second byte of a dword.

; CHECK: s_bfe_u32 s{{[0-9]+}}, s{{[0-9]+}}, 0x10008
@c = external addrspace(4) constant [4 x i8], align 4
define i32 @f() {
  %b = load i1, ptr addrspace(4) getelementptr (i8, ptr addrspace(4) @c, i64 1)
  %z = zext i1 %b to i32
  ret i32 %z
}
