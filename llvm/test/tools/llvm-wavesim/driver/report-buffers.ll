; A report shows the launch with its buffers, and pasted back it fails again.
; RUN: sed 's/%%x, 1/%%x, 2/' %s | llc -mcpu=gfx900 -o %t.s
; RUN: not llvm-wavesim -mcpu=gfx900 -asm=%t.s %s > %t.report
; RUN: grep '^; BUF.ER: %%data i32 .* -> ' %t.report
; RUN: grep '^;' %t.report | cat - %s > %t.ll
; RUN: not llvm-wavesim -mcpu=gfx900 -asm=%t.s -stated-only %t.ll | FileCheck %s
; RUN: llvm-wavesim -mcpu=gfx900 -launches=0 %t.ll
; CHECK: @bump: wrong: the word at %data + 0

target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @bump(ptr addrspace(1) %data) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr i32, ptr addrspace(1) %data, i32 %id
  %x = load i32, ptr addrspace(1) %p
  %y = add i32 %x, 1
  store i32 %y, ptr addrspace(1) %p
  ret void
}
