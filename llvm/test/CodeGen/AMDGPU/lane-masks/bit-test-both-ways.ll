; RUN: llvm-wavesim -mcpu=gfx1200 -llc-arg=-global-isel -llc-arg=-verify-machineinstrs %s

; One AND feeds a test for a set bit and a test for a clear one. Turning it into
; s_bitcmp0 for the second would invert the first.

; UNIFORM: 4
; LANE: 0 -> 64
define amdgpu_ps i32 @main(i32 inreg %u, i32 %x) {
  %bit = and i32 %u, 4
  %set = icmp ne i32 %bit, 0
  %clear = icmp eq i32 %bit, 0
  %low = select i1 %clear, i32 32, i32 0
  %high = select i1 %set, i32 64, i32 0
  %r = or i32 %low, %high
  ret i32 %r
}
