; RUN: llvm-wavesim -mcpu=gfx900 %s
; RUN: not llvm-wavesim -mcpu=gfx900 -launches=0 -refuse-races %s | FileCheck %s

; CHECK: data race: lanes store different values to one place

; LAUNCH: group 2
; BUFFER: %out i32 0
define amdgpu_kernel void @main(ptr addrspace(1) %out) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  store i32 %lane, ptr addrspace(1) %out
  ret void
}
