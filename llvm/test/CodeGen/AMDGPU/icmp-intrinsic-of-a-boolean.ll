; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-global-isel -llc-arg=-verify-machineinstrs %s

; The negation sets the bits of the inactive lanes.

define i64 @f(i32 %x, i32 %y) {
  %c = icmp eq i32 %x, 1
  %d = icmp eq i32 %y, 1
  %e = xor i1 %c, %d
  %n = xor i1 %e, true
  %v = call i64 @llvm.amdgcn.icmp.i64.i1(i1 %n, i1 0, i32 33)
  ret i64 %v
}
