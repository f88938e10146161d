; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1100 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-global-isel -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-global-isel -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-O0 -llc-arg=-verify-machineinstrs %s

; An insert past the end, whose result a select drops, changes no other
; register.

target triple = "amdgcn-amd-amdhsa"

; UNIFORM: 16
; LANE:
; BUFFER: %rows i32 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 0 0 0 0 0 0 -> 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 0 0 0 0 0 0
define amdgpu_kernel void @set_if_in_range(ptr addrspace(1) %rows, i32 %j) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr <16 x i32>, ptr addrspace(1) %rows, i32 %id
  %row = load <16 x i32>, ptr addrspace(1) %p
  %changed = insertelement <16 x i32> %row, i32 77, i32 %j
  %fits = icmp ult i32 %j, 16
  %result = select i1 %fits, <16 x i32> %changed, <16 x i32> %row
  store <16 x i32> %result, ptr addrspace(1) %p
  ret void
}
