; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs -llc-arg=-global-isel %s

; No register has 13 dwords. The legalizer used to widen the operand for ever.

define amdgpu_cs void @main(ptr addrspace(1) inreg %in, ptr addrspace(1) inreg %out) {
  %v = load <13 x i32>, ptr addrspace(1) %in, align 4
  %w = freeze <13 x i32> %v
  store <13 x i32> %w, ptr addrspace(1) %out, align 4
  ret void
}
