; RUN: llvm-wavesim -mcpu=gfx1200 %s
; RUN: llvm-wavesim -mcpu=gfx1200 -llc-arg=-global-isel %s

target triple = "amdgcn-amd-amdhsa"

; LAUNCH: grid 1 2 3 group 1 only 0 1 2
; BUFFER: %out i32 7 -> 1
define amdgpu_kernel void @main(ptr addrspace(1) %out) "amdgpu-no-workgroup-id-z" {
  %y = call i32 @llvm.amdgcn.workgroup.id.y()
  store i32 %y, ptr addrspace(1) %out
  ret void
}
