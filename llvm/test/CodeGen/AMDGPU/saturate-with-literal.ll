; RUN: llvm-wavesim -mcpu=gfx803 %s
; RUN: llvm-wavesim -mcpu=gfx803 -llc-arg=-global-isel %s

; The short encoding, which has room for a literal, has no clamp bit.

define amdgpu_cs void @main(i32 %x, ptr addrspace(1) %p) {
  %sum = call i32 @llvm.uadd.sat(i32 %x, i32 2147483648)
  %difference = call i32 @llvm.usub.sat(i32 %x, i32 1000)
  store volatile i32 %sum, ptr addrspace(1) %p
  %next = getelementptr i32, ptr addrspace(1) %p, i32 1
  store volatile i32 %difference, ptr addrspace(1) %next
  ret void
}
