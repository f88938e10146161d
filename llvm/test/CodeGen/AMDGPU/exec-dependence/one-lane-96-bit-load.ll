; RUN: llvm-wavesim -mcpu=gfx1100 -llc-arg=-verify-machineinstrs %s

; The IR calls this load uniform, and the DAG does not.

target triple = "amdgcn-amd-amdhsa"
define amdgpu_kernel void @single(ptr addrspace(4) %tab, ptr addrspace(1) %out) "amdgpu-flat-work-group-size"="1,1" {
  %id = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %p = getelementptr <4 x i32>, ptr addrspace(4) %tab, i32 %id
  %v = load <3 x i32>, ptr addrspace(4) %p, align 4
  store <3 x i32> %v, ptr addrspace(1) %out, align 4
  ret void
}
