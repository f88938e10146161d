; RUN: llvm-wavesim -mcpu=gfx803 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx600 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-verify-machineinstrs %s

; A scalar 64-bit count of zeros that moves to the vector unit.

define amdgpu_kernel void @leading(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %x = load volatile i64, ptr addrspace(1) %in
  %r = call i64 @llvm.ctlz.i64(i64 %x, i1 false)
  store i64 %r, ptr addrspace(1) %out
  ret void
}

define amdgpu_kernel void @trailing(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %x = load volatile i64, ptr addrspace(1) %in
  %r = call i64 @llvm.cttz.i64(i64 %x, i1 false)
  store i64 %r, ptr addrspace(1) %out
  ret void
}
