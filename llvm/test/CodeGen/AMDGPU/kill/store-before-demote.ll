; RUN: llvm-wavesim -mcpu=gfx1100 -llc-arg=-verify-machineinstrs %s

; The first store is not dead: a demoted lane does not make the second.

; LANE: 0 -> killed
; BUFFER: %out i32 9 -> 1
define amdgpu_ps void @main(ptr addrspace(1) inreg %out, i32 %x) {
  store i32 1, ptr addrspace(1) %out
  call void @llvm.amdgcn.wqm.demote(i1 false)
  store i32 2, ptr addrspace(1) %out
  ret void
}
