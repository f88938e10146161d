; RUN: llvm-wavesim -mcpu=gfx1030 -launches=3 -json %s | FileCheck %s

; Each of three launches has one load and one store.

; CHECK: "accesses": 6,
define amdgpu_cs void @main(ptr addrspace(1) %p) {
  %v = load i32, ptr addrspace(1) %p
  %w = add i32 %v, 1
  store i32 %w, ptr addrspace(1) %p
  ret void
}
