; Guided launches get past a chain of comparisons, one after the other, and so
; find a fault that the seeded ones miss.
; RUN: llc -mcpu=gfx900 %s -o - | sed 's/0x3039/0x7039/' > %t.s
; RUN: llvm-wavesim -mcpu=gfx900 -asm=%t.s -guided-launches=0 %s
; RUN: not llvm-wavesim -mcpu=gfx900 -asm=%t.s %s | FileCheck %s
; CHECK: @locked: wrong: {{.*}}got 28729
; CHECK: in guided launch
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @locked(ptr addrspace(4) %keys, ptr addrspace(1) %out) {
entry:
  %p0 = getelementptr i32, ptr addrspace(4) %keys, i32 0
  %k0 = load i32, ptr addrspace(4) %p0
  %c0 = icmp eq i32 %k0, 7001
  br i1 %c0, label %b0, label %end
b0:
  store volatile i32 0, ptr addrspace(1) %out
  %p1 = getelementptr i32, ptr addrspace(4) %keys, i32 1
  %k1 = load i32, ptr addrspace(4) %p1
  %c1 = icmp eq i32 %k1, 52003
  br i1 %c1, label %b1, label %end
b1:
  store volatile i32 1, ptr addrspace(1) %out
  %p2 = getelementptr i32, ptr addrspace(4) %keys, i32 2
  %k2 = load i32, ptr addrspace(4) %p2
  %c2 = icmp eq i32 %k2, 910007
  br i1 %c2, label %b2, label %end
b2:
  store volatile i32 2, ptr addrspace(1) %out
  %p3 = getelementptr i32, ptr addrspace(4) %keys, i32 3
  %k3 = load i32, ptr addrspace(4) %p3
  %c3 = icmp eq i32 %k3, -4409
  br i1 %c3, label %b3, label %end
b3:
  store volatile i32 3, ptr addrspace(1) %out
  store volatile i32 12345, ptr addrspace(1) %out
  br label %end
end:
  ret void
}
