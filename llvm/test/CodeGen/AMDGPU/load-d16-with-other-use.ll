; RUN: llc -mtriple=amdgcn -mcpu=gfx900 < %s | FileCheck %s

; CHECK: global_load
; CHECK-NOT: global_load
define <2 x half> @volatile_load(ptr addrspace(1) %p, half %a, ptr addrspace(1) %q) {
  %l = load volatile i16, ptr addrspace(1) %p
  store i16 7, ptr addrspace(1) %p
  %h = bitcast i16 %l to half
  %v = insertelement <2 x half> poison, half %a, i32 0
  %w = insertelement <2 x half> %v, half %h, i32 1
  store i16 %l, ptr addrspace(1) %q
  ret <2 x half> %w
}
