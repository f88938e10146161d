; RUN: llvm-wavesim -mcpu=gfx803 -llc-arg=-global-isel -llc-arg=-verify-machineinstrs -llc-arg=-O0 %s
; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-global-isel -llc-arg=-verify-machineinstrs %s

define amdgpu_cs void @load_i40(ptr addrspace(1) %p) {
  %v = load i40, ptr addrspace(1) %p, align 1
  %w = zext i40 %v to i64
  %to = getelementptr i8, ptr addrspace(1) %p, i32 64
  store i64 %w, ptr addrspace(1) %to, align 4
  ret void
}

define amdgpu_cs void @store_i40(ptr addrspace(1) %p) {
  %from = getelementptr i8, ptr addrspace(1) %p, i32 64
  %w = load i64, ptr addrspace(1) %from, align 4
  %v = trunc i64 %w to i40
  store i40 %v, ptr addrspace(1) %p, align 1
  ret void
}

define amdgpu_cs void @load_i56(ptr addrspace(1) %p) {
  %v = load i56, ptr addrspace(1) %p, align 2
  %w = sext i56 %v to i64
  %to = getelementptr i8, ptr addrspace(1) %p, i32 64
  store i64 %w, ptr addrspace(1) %to, align 4
  ret void
}

define amdgpu_cs void @store_i56(ptr addrspace(1) %p) {
  %from = getelementptr i8, ptr addrspace(1) %p, i32 64
  %w = load i64, ptr addrspace(1) %from, align 4
  %v = trunc i64 %w to i56
  store i56 %v, ptr addrspace(1) %p, align 2
  ret void
}

define amdgpu_cs void @load_i72(ptr addrspace(1) %p) {
  %v = load i72, ptr addrspace(1) %p, align 2
  %w = sext i72 %v to i96
  %to = getelementptr i8, ptr addrspace(1) %p, i32 64
  store i96 %w, ptr addrspace(1) %to, align 4
  ret void
}

define amdgpu_cs void @store_i72(ptr addrspace(1) %p) {
  %from = getelementptr i8, ptr addrspace(1) %p, i32 64
  %w = load i96, ptr addrspace(1) %from, align 4
  %v = trunc i96 %w to i72
  store i72 %v, ptr addrspace(1) %p, align 2
  ret void
}

define amdgpu_cs void @load_i104(ptr addrspace(1) %p) {
  %v = load i104, ptr addrspace(1) %p, align 8
  %w = zext i104 %v to i128
  %to = getelementptr i8, ptr addrspace(1) %p, i32 64
  store i128 %w, ptr addrspace(1) %to, align 4
  ret void
}

define amdgpu_cs void @store_i104(ptr addrspace(1) %p) {
  %from = getelementptr i8, ptr addrspace(1) %p, i32 64
  %w = load i128, ptr addrspace(1) %from, align 4
  %v = trunc i128 %w to i104
  store i104 %v, ptr addrspace(1) %p, align 8
  ret void
}

define amdgpu_cs void @load_i200(ptr addrspace(1) %p) {
  %v = load i200, ptr addrspace(1) %p, align 4
  %w = zext i200 %v to i224
  %to = getelementptr i8, ptr addrspace(1) %p, i32 64
  store i224 %w, ptr addrspace(1) %to, align 4
  ret void
}

define amdgpu_cs void @store_i200(ptr addrspace(1) %p) {
  %from = getelementptr i8, ptr addrspace(1) %p, i32 64
  %w = load i224, ptr addrspace(1) %from, align 4
  %v = trunc i224 %w to i200
  store i200 %v, ptr addrspace(1) %p, align 4
  ret void
}

define amdgpu_cs void @bits(ptr addrspace(1) %p) {
  %q = getelementptr i8, ptr addrspace(1) %p, i32 64
  %v = load <40 x i1>, ptr addrspace(1) %p, align 2
  store <40 x i1> %v, ptr addrspace(1) %q, align 1
  ret void
}
