; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-global-isel -llc-arg=-verify-machineinstrs %s

; There is no library to call for a copy that is too short to become a loop.

define amdgpu_kernel void @main(ptr addrspace(1) noalias %to, ptr addrspace(1) noalias %from) {
  call void @llvm.memcpy.p1.p1.i64(ptr addrspace(1) align 4 %to, ptr addrspace(1) align 4 %from, i64 20, i1 true)
  ret void
}
