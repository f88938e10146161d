; RUN: llvm-wavesim -llc-arg=-global-isel -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -llc-arg=-O0 -llc-arg=-global-isel -llc-arg=-verify-machineinstrs %s

; gfx6 reaches global memory through a buffer descriptor.

; LANE: 0 -> 7
; BUFFER: %p i32 1 7 -> 1 7
define amdgpu_ps void @main(ptr addrspace(1) inreg %p, i32 %x) {
  %q = getelementptr i32, ptr addrspace(1) %p, i32 1
  %v = load atomic i32, ptr addrspace(1) %q monotonic, align 4
  call void @llvm.amdgcn.exp.i32(i32 0, i32 1, i32 %v, i32 0, i32 0, i32 0, i1 true, i1 true)
  ret void
}
