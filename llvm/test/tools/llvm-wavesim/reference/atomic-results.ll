; Lanes take tickets in the order of their numbers. If the code has another
; order, only the counter is compared.
; RUN: llvm-wavesim -mcpu=gfx900 -launch=0 %s
; RUN: llc -mcpu=gfx900 -amdgpu-atomic-optimizer-strategy=None %s -o %t.s
; RUN: llvm-wavesim -mcpu=gfx900 -launch=0 -asm=%t.s %s
; RUN: sed 's/global_atomic_add/global_atomic_sub/' %t.s | not llvm-wavesim -mcpu=gfx900 -launch=0 -asm=- %s | FileCheck %s
; CHECK: @ticket: wrong: {{.*}}the word at %counter + 0

target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @ticket(ptr addrspace(1) %counter, ptr addrspace(1) %out) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %mine = atomicrmw add ptr addrspace(1) %counter, i32 1 monotonic
  %p = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %mine, ptr addrspace(1) %p
  ret void
}
