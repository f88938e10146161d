; RUN: opt -mtriple=amdgcn -mcpu=gfx1030 -S -passes='amdgpu-inline-lane-state-calls,function(amdgpu-split-generic-stores)' < %s | FileCheck %s

; A callee that stores is inlined for a caller with helper lanes, however it
; names the place. A masked store to their scratch still runs in them.

define amdgpu_gfx void @through_fat_pointer(ptr addrspace(7) %p) noinline {
  store i32 1, ptr addrspace(7) %p
  ret void
}

define amdgpu_gfx void @masked(ptr %p, <2 x i1> %mask) noinline {
  call void @llvm.masked.store.v2i32.p0(<2 x i32> zeroinitializer, ptr %p, i32 4, <2 x i1> %mask)
  ret void
}

; CHECK-LABEL: @main(
; CHECK: store i32 1, ptr addrspace(7) %buffer
; CHECK: store i32 0, ptr addrspace(5) %
; CHECK: store i32 0, ptr %
; CHECK: store i32 0, ptr addrspace(5) %
; CHECK: store i32 0, ptr %
define amdgpu_ps float @main(ptr addrspace(7) %buffer, ptr %other, <2 x i1> %mask, i1 %c, float %x) {
  %own = alloca <2 x i32>, addrspace(5)
  %generic = addrspacecast ptr addrspace(5) %own to ptr
  %p = select i1 %c, ptr %generic, ptr %other
  call amdgpu_gfx void @through_fat_pointer(ptr addrspace(7) %buffer)
  call amdgpu_gfx void @masked(ptr %p, <2 x i1> %mask)
  %result = call float @llvm.amdgcn.wqm.f32(float %x)
  ret float %result
}
