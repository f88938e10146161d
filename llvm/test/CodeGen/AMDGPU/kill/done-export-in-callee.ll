; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs -llc-arg=-global-isel %s

; The callee has made the done export, so the kill must not add a null export.

define amdgpu_gfx void @out(i32 %x) noinline {
  call void @llvm.amdgcn.exp.i32(i32 0, i32 1, i32 %x, i32 0, i32 0, i32 0, i1 true, i1 true)
  ret void
}

define amdgpu_ps void @main(ptr addrspace(1) %o, i32 %x) {
  call amdgpu_gfx void @out(i32 %x)
  %c = icmp ne i32 %x, 0
  call void @llvm.amdgcn.kill(i1 %c)
  store i32 1, ptr addrspace(1) %o, align 4
  ret void
}
