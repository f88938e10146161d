; RUN: llvm-wavesim -mcpu=gfx600 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx600 -llc-arg=-verify-machineinstrs -llc-arg=-global-isel %s

; gfx6 has no instruction that rounds a double.

define amdgpu_cs void @ceil.double.divergent(double %a, double %b, double %c, ptr addrspace(1) %p) {
  %r = call double @llvm.ceil(double %a)
  store double %r, ptr addrspace(1) %p, align 4
  ret void
}

define amdgpu_cs void @floor.double.divergent(double %a, double %b, double %c, ptr addrspace(1) %p) {
  %r = call double @llvm.floor(double %a)
  store double %r, ptr addrspace(1) %p, align 4
  ret void
}
