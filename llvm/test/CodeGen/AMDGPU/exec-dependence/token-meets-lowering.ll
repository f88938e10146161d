; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx942 -llc-arg=-global-isel -llc-arg=-verify-machineinstrs %s

target triple = "amdgcn-amd-amdhsa"

; The atomic optimizer adds a ballot, which has no token.
define amdgpu_kernel void @atomic(ptr addrspace(1) %p, i32 %x) convergent {
  %t = call token @llvm.experimental.convergence.entry()
  %v = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %x) [ "convergencectrl"(token %t) ]
  %old = atomicrmw add ptr addrspace(1) %p, i32 %v monotonic
  ret void
}

; Selection makes a move of this, which can have no token.
define amdgpu_kernel void @constant(ptr addrspace(1) %p) convergent {
  %t = call token @llvm.experimental.convergence.entry()
  %v = call i32 @llvm.amdgcn.readfirstlane.i32(i32 3) [ "convergencectrl"(token %t) ]
  store i32 %v, ptr addrspace(1) %p
  ret void
}
