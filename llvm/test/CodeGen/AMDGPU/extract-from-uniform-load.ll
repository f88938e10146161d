; RUN: llvm-wavesim -mcpu=gfx803 %s
; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-O0 %s
; RUN: llvm-wavesim -mcpu=gfx1100 %s

; The extract becomes a load of one element, from an address of the lane's own.

; LANE:
; LANE:
; LANE:
; BUFFER: %table i32 10 11 12 13
; BUFFER: %out i32 0 0 0 -> 10 11 12
define amdgpu_kernel void @element(ptr addrspace(1) noalias %table, ptr addrspace(1) noalias %out) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %vector = load <4 x i32>, ptr addrspace(1) %table
  %index = and i32 %id, 3
  %element = extractelement <4 x i32> %vector, i32 %index
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %element, ptr addrspace(1) %to
  ret void
}
