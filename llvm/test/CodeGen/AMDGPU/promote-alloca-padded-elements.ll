; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s

; Each i1 of the array takes a byte.

define i32 @f(i32 %i) {
  %a = alloca [4 x i1], align 1, addrspace(5)
  call void @llvm.memset.p5.i32(ptr addrspace(5) %a, i8 0, i32 4, i1 false)
  %m = and i32 %i, 3
  %p = getelementptr inbounds [4 x i1], ptr addrspace(5) %a, i32 0, i32 %m
  store i1 true, ptr addrspace(5) %p
  %v = load i1, ptr addrspace(5) %a
  %z = zext i1 %v to i32
  ret i32 %z
}
