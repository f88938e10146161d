; RUN: llvm-wavesim -mcpu=gfx803 -llc-arg=-global-isel -llc-arg=-verify-machineinstrs %s

; Before gfx10, v_movreld_b32 cannot read an SGPR as well as m0.

define amdgpu_cs void @insert(i32 inreg %u, i32 inreg %x, ptr addrspace(1) %p) {
  %vector = load <16 x i32>, ptr addrspace(1) %p, align 4
  %index = and i32 %u, 15
  %changed = insertelement <16 x i32> %vector, i32 %x, i32 %index
  store <16 x i32> %changed, ptr addrspace(1) %p, align 4
  ret void
}
