; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-verify-machineinstrs -llc-arg=-O0 %s
; RUN: llvm-wavesim -mcpu=gfx1200 -llc-arg=-verify-machineinstrs -llc-arg=-global-isel %s

; A compare takes the zeros for equal, and a minimum does not.

define amdgpu_cs void @olt.float.by0.0.divergent(float %a, float %b, float %c, ptr addrspace(1) %p) {
  %r.c = fcmp olt float %a, 0.0
  %r = select i1 %r.c, float %a, float 0.0
  store float %r, ptr addrspace(1) %p, align 4
  ret void
}

define amdgpu_cs void @olt.float.by-0.0.divergent(float %a, float %b, float %c, ptr addrspace(1) %p) {
  %r.c = fcmp olt float %a, -0.0
  %r = select i1 %r.c, float %a, float -0.0
  store float %r, ptr addrspace(1) %p, align 4
  ret void
}

define amdgpu_cs void @ugt.float.by0.0.divergent(float %a, float %b, float %c, ptr addrspace(1) %p) {
  %r.c = fcmp ugt float %a, 0.0
  %r = select i1 %r.c, float %a, float 0.0
  store float %r, ptr addrspace(1) %p, align 4
  ret void
}

define amdgpu_cs void @ugt.float.by-0.0.divergent(float %a, float %b, float %c, ptr addrspace(1) %p) {
  %r.c = fcmp ugt float %a, -0.0
  %r = select i1 %r.c, float %a, float -0.0
  store float %r, ptr addrspace(1) %p, align 4
  ret void
}
