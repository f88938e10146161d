; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s

; The vector is used in another block.

define i32 @f(i32 %c, ptr addrspace(1) %p) {
  %u = load volatile <2 x i24>, ptr addrspace(1) %p
  %k = icmp ult i32 %c, 2
  br i1 %k, label %x, label %y
x:
  %e = extractelement <2 x i24> %u, i32 %c
  %z = zext i24 %e to i32
  store i32 %z, ptr addrspace(1) %p
  ret i32 %z
y:
  ret i32 0
}
