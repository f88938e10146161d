; RUN: llvm-wavesim -mcpu=gfx1100 -llc-arg=-global-isel -llc-arg=-verify-machineinstrs %s

; The bit-field extract gives %u a register class. The insert needs it in a VGPR,
; and has to copy it.

; UNIFORM: 0x50
; LANE: 0 -> 5 80
; LANE: 1 -> 5 1
define amdgpu_ps void @main(i32 inreg %u, i32 %x) {
  %shifted = lshr i32 %u, 4
  %field = and i32 %shifted, 7
  %index = and i32 %x, 3
  %vector = insertelement <4 x i32> <i32 1, i32 2, i32 3, i32 4>, i32 %u, i32 %index
  %first = extractelement <4 x i32> %vector, i32 0
  call void @llvm.amdgcn.exp.i32(i32 0, i32 3, i32 %field, i32 %first, i32 0, i32 0, i1 true, i1 true)
  ret void
}
