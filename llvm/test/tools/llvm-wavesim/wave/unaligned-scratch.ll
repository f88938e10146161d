; Scratch interleaves the lanes by dwords, so an unaligned access is in pieces.
; RUN: llvm-wavesim -mcpu=gfx942 %s
; RUN: llvm-wavesim -mcpu=gfx1100 %s

target triple = "amdgcn-amd-amdhsa"

; LANE: 0 -> 0x44332211
; LANE: 1 -> 0x55443322
; LANE: 3 -> 0x77665544
define i32 @window(i32 %at) {
  %bytes = alloca [8 x i8], align 8, addrspace(5)
  store volatile i64 u0x8877665544332211, ptr addrspace(5) %bytes, align 8
  %offset = and i32 %at, 3
  %p = getelementptr i8, ptr addrspace(5) %bytes, i32 %offset
  %v = load volatile i32, ptr addrspace(5) %p, align 1
  ret i32 %v
}
