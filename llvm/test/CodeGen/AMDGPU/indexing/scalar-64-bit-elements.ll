; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-global-isel -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1100 -llc-arg=-global-isel -llc-arg=-verify-machineinstrs %s

; m0 counts dwords, also for 64-bit elements.

define amdgpu_ps float @read(<8 x i64> inreg %v, i32 inreg %u) {
  %i = and i32 %u, 7
  %e = extractelement <8 x i64> %v, i32 %i
  %low = trunc i64 %e to i32
  %f = bitcast i32 %low to float
  ret float %f
}

define amdgpu_ps float @write(<8 x i64> inreg %v, i32 inreg %u, i64 inreg %new) {
  %i = and i32 %u, 7
  %w = insertelement <8 x i64> %v, i64 %new, i32 %i
  %e = extractelement <8 x i64> %w, i32 2
  %low = trunc i64 %e to i32
  %f = bitcast i32 %low to float
  ret float %f
}
