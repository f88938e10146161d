; RUN: llvm-wavesim -mcpu=gfx1010 %s

; A call and a return are branches too.

target triple = "amdgcn-amd-amdhsa"

define internal i32 @lds_first_callee(ptr addrspace(1) %p, i32 %x) noinline {
  %r = load volatile i32, ptr addrspace(1) %p
  ret i32 %r
}

define amdgpu_kernel void @lds_first(ptr addrspace(1) %out) {
  %x = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr i32, ptr addrspace(1) %out, i32 %x
  %r = call i32 @llvm.amdgcn.ds.swizzle(i32 %x, i32 32996)
  %y = call i32 @lds_first_callee(ptr addrspace(1) %p, i32 %r)
  store i32 %y, ptr addrspace(1) %p
  ret void
}

define internal i32 @memory_first_callee(ptr addrspace(1) %p, i32 %x) noinline {
  %r = call i32 @llvm.amdgcn.ds.swizzle(i32 %x, i32 32996)
  ret i32 %r
}

define amdgpu_kernel void @memory_first(ptr addrspace(1) %out) {
  %x = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr i32, ptr addrspace(1) %out, i32 %x
  %r = load volatile i32, ptr addrspace(1) %p
  %y = call i32 @memory_first_callee(ptr addrspace(1) %p, i32 %r)
  store i32 %y, ptr addrspace(1) %p
  ret void
}
