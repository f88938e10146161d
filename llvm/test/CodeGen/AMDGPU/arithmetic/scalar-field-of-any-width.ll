; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-verify-machineinstrs -llc-arg=-global-isel %s
; RUN: llvm-wavesim -mcpu=gfx1100 -llc-arg=-verify-machineinstrs -llc-arg=-global-isel %s

; The width of a field counts modulo 32, whether it is uniform or not.

define amdgpu_cs void @sbfe.i32.uniform(i32 inreg %a, i32 inreg %b, i32 inreg %c, ptr addrspace(1) %p) {
  %r = call i32 @llvm.amdgcn.sbfe(i32 %a, i32 %b, i32 %c)
  store i32 %r, ptr addrspace(1) %p, align 4
  ret void
}

define amdgpu_cs void @ubfe.i32.uniform(i32 inreg %a, i32 inreg %b, i32 inreg %c, ptr addrspace(1) %p) {
  %r = call i32 @llvm.amdgcn.ubfe(i32 %a, i32 %b, i32 %c)
  store i32 %r, ptr addrspace(1) %p, align 4
  ret void
}

define amdgpu_cs void @constant_width(i32 inreg %x, ptr addrspace(1) %out) {
  %r = call i32 @llvm.amdgcn.ubfe.i32(i32 %x, i32 3, i32 40)
  store i32 %r, ptr addrspace(1) %out
  ret void
}
