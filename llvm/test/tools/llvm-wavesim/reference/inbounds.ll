; An inbounds offset that wraps round to a valid element is poison all the same.
; RUN: llvm-wavesim -mcpu=gfx900 %s | FileCheck %s
; CHECK: @lookup: right
; CHECK-NEXT: memory access through poison

target triple = "amdgcn-amd-amdhsa"

; LANE: 2 -> 30
define i32 @lookup(i32 %x) {
  %table = alloca [4 x i32], align 16, addrspace(5)
  store <4 x i32> <i32 10, i32 20, i32 30, i32 40>, ptr addrspace(5) %table
  %i = and i32 %x, u0x80000003
  %p = getelementptr inbounds [4 x i32], ptr addrspace(5) %table, i32 0, i32 %i
  %v = load i32, ptr addrspace(5) %p
  ret i32 %v
}
