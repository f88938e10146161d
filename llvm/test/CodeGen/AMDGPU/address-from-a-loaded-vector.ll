; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s

; The halves of the address come from a load.

define i32 @f(<2 x i32> %a, ptr addrspace(1) %p) {
  %v = load <2 x i32>, ptr addrspace(1) %p
  %l = extractelement <2 x i32> %v, i32 0
  %h = extractelement <2 x i32> %v, i32 1
  %o = or disjoint i32 %l, 4
  %u = insertelement <2 x i32> poison, i32 %o, i32 0
  %w = insertelement <2 x i32> %u, i32 %h, i32 1
  %i = bitcast <2 x i32> %w to i64
  %q = inttoptr i64 %i to ptr addrspace(1)
  %r = load i32, ptr addrspace(1) %q
  ret i32 %r
}
