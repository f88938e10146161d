; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-verify-machineinstrs %s

; The xor can take in the moves, and the store cannot.

define amdgpu_ps void @f(ptr addrspace(1) %p, ptr addrspace(1) %q, i64 %x, i64 %y) {
  %d = call i64 @llvm.amdgcn.update.dpp.i64(i64 0, i64 %x, i32 177, i32 15, i32 15, i1 true)
  store i64 %d, ptr addrspace(1) %p
  %a = xor i64 %d, %y
  store i64 %a, ptr addrspace(1) %q
  ret void
}
