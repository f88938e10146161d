; RUN: llc -mtriple=amdgcn -mcpu=gfx900 -global-isel -global-isel-abort=2 < %s 2>&1 >/dev/null | FileCheck %s

; Each would be selected as an operation on a half.

; CHECK: fallback path for compare
define void @compare(ptr addrspace(1) %p) {
  %x = load bfloat, ptr addrspace(1) %p
  %r = fcmp ord bfloat %x, %x
  store i1 %r, ptr addrspace(1) %p
  ret void
}

; CHECK: fallback path for add
define void @add(ptr addrspace(1) %p) {
  %x = load bfloat, ptr addrspace(1) %p
  %r = fadd bfloat %x, %x
  store bfloat %r, ptr addrspace(1) %p
  ret void
}

; CHECK: fallback path for intrinsic
define void @intrinsic(ptr addrspace(1) %p) {
  %x = load bfloat, ptr addrspace(1) %p
  %r = call bfloat @llvm.floor.bf16(bfloat %x)
  store bfloat %r, ptr addrspace(1) %p
  ret void
}
