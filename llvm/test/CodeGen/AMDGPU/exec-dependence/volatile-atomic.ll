; RUN: llc -mcpu=gfx900 < %s | FileCheck %s --implicit-check-not=mbcnt --implicit-check-not=s_bcnt1

; Each lane makes its own volatile access.

; CHECK: global_atomic_add

target triple = "amdgcn-amd-amdhsa"
define amdgpu_kernel void @ring(ptr addrspace(1) %bell) {
  %o = atomicrmw volatile add ptr addrspace(1) %bell, i32 1 syncscope("agent") monotonic
  ret void
}
