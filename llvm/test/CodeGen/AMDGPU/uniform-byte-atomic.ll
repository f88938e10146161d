; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=bonaire -llc-arg=-verify-machineinstrs %s

; One lane adds for the wave, and all take their result from it.

define amdgpu_kernel void @f(ptr addrspace(1) %p, ptr addrspace(1) %o) {
  %v = atomicrmw add ptr addrspace(1) %p, i8 1 syncscope("agent") monotonic
  %t = call i32 @llvm.amdgcn.workitem.id.x()
  %r = getelementptr i8, ptr addrspace(1) %o, i32 %t
  store i8 %v, ptr addrspace(1) %r
  ret void
}
