; RUN: llvm-wavesim -mcpu=gfx600 -llc-arg=-global-isel -llc-arg=-verify-machineinstrs %s

; The offset is the second element of a vector.

; BUFFER: %o i64 0 1 -> 0 1
; BUFFER: %p i8 10 11 -> 10 0
; LANE:
define amdgpu_kernel void @f(ptr addrspace(1) %p, ptr addrspace(1) %o) {
  %v = load <2 x i64>, ptr addrspace(1) %o
  %x = extractelement <2 x i64> %v, i32 0
  %i = extractelement <2 x i64> %v, i32 1
  %q = getelementptr i8, ptr addrspace(1) %p, i64 %i
  %t = trunc i64 %x to i8
  store i8 %t, ptr addrspace(1) %q
  ret void
}
