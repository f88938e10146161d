; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s

; Without its constant the index is negative, and the array starts the aperture.

target triple = "amdgcn-amd-amdhsa"
@l = addrspace(3) global [64 x i32] poison, align 16
define internal i32 @g(ptr %p, i64 %i) noinline {
  %j = add nsw i64 %i, 1
  %q = getelementptr inbounds i32, ptr %p, i64 %j
  %v = load i32, ptr %q
  ret i32 %v
}

define amdgpu_kernel void @f(ptr addrspace(1) %o) "amdgpu-flat-work-group-size"="64,64" {
  %t = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr inbounds i32, ptr addrspace(3) @l, i32 %t
  store i32 %t, ptr addrspace(3) %p
  %z = zext i32 %t to i64
  %i = add i64 %z, -1
  %v = call i32 @g(ptr addrspacecast (ptr addrspace(3) @l to ptr), i64 %i)
  %r = getelementptr i32, ptr addrspace(1) %o, i32 %t
  store i32 %v, ptr addrspace(1) %r
  ret void
}
