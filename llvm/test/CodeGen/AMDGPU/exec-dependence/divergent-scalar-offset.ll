; RUN: llvm-wavesim -mcpu=gfx1200 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1200 -llc-arg=-global-isel %s
; RUN: llvm-wavesim -mcpu=gfx1200 -llc-arg=-O0 %s

; A scalar offset that differs between lanes gets a waterfall loop.

define amdgpu_cs float @lane_soffset(<4 x i32> inreg %rsrc, i32 %so) {
  %v = call float @llvm.amdgcn.raw.buffer.load.f32(<4 x i32> %rsrc, i32 0, i32 %so, i32 0)
  ret float %v
}
