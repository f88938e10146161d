; RUN: llvm-wavesim -mcpu=gfx803 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx803 -llc-arg=-verify-machineinstrs -llc-arg=-global-isel %s

; Before gfx9 the base of scratch is one of the kernel's implicit arguments.

target triple = "amdgcn-amd-amdhsa"

define internal i32 @read(ptr %p) noinline {
  %value = load volatile i32, ptr %p
  ret i32 %value
}

define internal i32 @through_a_generic_pointer(i32 %x) noinline {
  %slot = alloca i32, addrspace(5)
  store i32 %x, ptr addrspace(5) %slot
  %p = addrspacecast ptr addrspace(5) %slot to ptr
  %value = call i32 @read(ptr %p)
  ret i32 %value
}

define amdgpu_kernel void @kernel(ptr addrspace(1) %out) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %value = call i32 @through_a_generic_pointer(i32 %lane)
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %lane
  store i32 %value, ptr addrspace(1) %to
  ret void
}

!llvm.module.flags = !{!0}
!0 = !{i32 1, !"amdhsa_code_object_version", i32 500}
