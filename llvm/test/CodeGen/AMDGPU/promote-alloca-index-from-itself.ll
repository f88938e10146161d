; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s

; The second index is an element of the array.

; LANE: 2 1 -> 30
define i32 @f(i32 %i, i32 %j) {
  %a = alloca [4 x i32], align 4, addrspace(5)
  store <4 x i32> <i32 1, i32 3, i32 30, i32 2>, ptr addrspace(5) %a, align 4
  %m = and i32 %i, 1
  %n = or i32 %m, 3
  %p = getelementptr inbounds [4 x i32], ptr addrspace(5) %a, i32 0, i32 %n
  %k = load i32, ptr addrspace(5) %p
  %q = getelementptr inbounds [4 x i32], ptr addrspace(5) %a, i32 0, i32 %k
  %v = load i32, ptr addrspace(5) %q
  ret i32 %v
}
