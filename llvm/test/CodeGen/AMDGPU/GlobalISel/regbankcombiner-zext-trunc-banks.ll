; RUN: llc -mtriple=amdgcn -O1 -global-isel -verify-machineinstrs < %s | FileCheck %s

; The value ahead of the truncation is in another bank than the extension.

; CHECK: buffer_store_dword
define amdgpu_kernel void @main(ptr addrspace(1) %out, i32 %u) {
  %c = icmp ne i32 %u, 0
  %vector = insertelement <3 x i1> <i1 false, i1 poison, i1 false>, i1 %c, i64 1
  %bits = bitcast <3 x i1> %vector to i3
  %bit = lshr exact i3 %bits, 1
  %narrow = mul nuw i3 %bit, 3
  %wide = zext nneg i3 %narrow to i32
  store i32 %wide, ptr addrspace(1) %out
  ret void
}
