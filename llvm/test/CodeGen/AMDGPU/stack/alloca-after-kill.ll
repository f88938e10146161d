; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-global-isel -llc-arg=-verify-machineinstrs %s

; With an empty exec, no lane has the size of an alloca.

define amdgpu_ps float @alloca_empty_u(i32 inreg %u, i32 %x) {
entry:
  %c = icmp ult i32 %x, 5
  br i1 %c, label %k, label %j
k:
  %keep = icmp eq i32 %x, 77
  call void @llvm.amdgcn.kill(i1 %keep)
  %uu = and i32 %u, 3
  %uf = uitofp i32 %uu to float
  %ug = fadd float %uf, 1.5
  %m1 = fptoui float %ug to i32
  %a = alloca i32, i32 %m1, addrspace(5)
  store volatile i32 1, ptr addrspace(5) %a
  br label %j
j:
  %b = alloca i32, i32 4, addrspace(5)
  store volatile i32 %x, ptr addrspace(5) %b
  %v = load volatile float, ptr addrspace(5) %b
  ret float %v
}
