; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-O0 %s
; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-verify-machineinstrs %s

; In a buffer's scratch, the byte after a lane's dword is the next lane's.

define i16 @main(i32 %low, i32 %high) {
  %slot = alloca [2 x i32], align 4, addrspace(5)
  store volatile i32 %low, ptr addrspace(5) %slot
  %second = getelementptr i8, ptr addrspace(5) %slot, i32 4
  store volatile i32 %high, ptr addrspace(5) %second
  %across = getelementptr i8, ptr addrspace(5) %slot, i32 3
  %r = load volatile i16, ptr addrspace(5) %across, align 1
  ret i16 %r
}
