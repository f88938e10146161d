; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs -llc-arg=-global-isel %s
; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs -llc-arg=-global-isel -llc-arg=-O0 %s

; A descriptor is made and selected one dword at a time.

define amdgpu_ps float @main(ptr addrspace(8) inreg %a, i32 inreg %u, i32 %x) {
  %c = trunc i32 %u to i1
  %r = select i1 %c, ptr addrspace(8) %a, ptr addrspace(8) null
  %offset = and i32 %x, 60
  %v = call float @llvm.amdgcn.raw.ptr.buffer.load.f32(ptr addrspace(8) %r, i32 %offset, i32 0, i32 0)
  ret float %v
}
