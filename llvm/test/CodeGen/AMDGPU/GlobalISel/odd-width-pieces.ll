; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-global-isel -llc-arg=-verify-machineinstrs %s

define amdgpu_cs void @field_i88(ptr addrspace(1) %p) {
  %old = load i88, ptr addrspace(1) %p, align 1
  %kept = and i88 %old, -4081
  %new = or i88 %kept, 80
  store i88 %new, ptr addrspace(1) %p, align 1
  ret void
}

define amdgpu_cs void @field_i104(ptr addrspace(1) %p) {
  %old = load i104, ptr addrspace(1) %p, align 1
  %kept = and i104 %old, -4081
  %new = or i104 %kept, 80
  store i104 %new, ptr addrspace(1) %p, align 1
  ret void
}

define amdgpu_cs void @field_i112(ptr addrspace(1) %p) {
  %old = load i112, ptr addrspace(1) %p, align 1
  %kept = and i112 %old, -4081
  %new = or i112 %kept, 80
  store i112 %new, ptr addrspace(1) %p, align 1
  ret void
}

define amdgpu_cs void @field_i120(ptr addrspace(1) %p) {
  %old = load i120, ptr addrspace(1) %p, align 1
  %kept = and i120 %old, -4081
  %new = or i120 %kept, 80
  store i120 %new, ptr addrspace(1) %p, align 1
  ret void
}

define amdgpu_ps float @overflows(i64 %a, i64 %b) {
  %pair = call {i64, i1} @llvm.smul.with.overflow.i64(i64 %a, i64 %b)
  %o = extractvalue {i64, i1} %pair, 1
  %r = uitofp i1 %o to float
  ret float %r
}
