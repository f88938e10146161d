; A variable may hold the addresses of functions, which differ between the wave
; and the reference.
; RUN: llvm-wavesim -mcpu=gfx900 -function=plain %s
; RUN: llvm-wavesim -mcpu=gfx900 %s

target triple = "amdgcn-amd-amdhsa"

@table = internal addrspace(4) constant [2 x ptr] [ptr @one, ptr @two]

define internal i32 @one() {
  ret i32 1
}

define internal i32 @two() {
  ret i32 2
}

; LANE:
; LANE:
; BUFFER: %out i32 0 0 -> 1 2
define amdgpu_kernel void @dispatch(ptr addrspace(1) %out) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %bit = and i32 %id, 1
  %slot = getelementptr ptr, ptr addrspace(4) @table, i32 %bit
  %f = load ptr, ptr addrspace(4) %slot
  %v = call i32 %f()
  %p = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %v, ptr addrspace(1) %p
  ret void
}

define i32 @plain(i32 %x) {
  ret i32 %x
}
