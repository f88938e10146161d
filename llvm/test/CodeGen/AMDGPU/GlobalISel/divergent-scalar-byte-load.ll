; RUN: llvm-wavesim -mcpu=gfx1200 -llc-arg=-global-isel -llc-arg=-verify-machineinstrs %s

; The offset is divergent, so this becomes a vector load.

define amdgpu_ps float @f(<4 x i32> inreg %r, i32 %o) {
  %b = call i8 @llvm.amdgcn.s.buffer.load.i8(<4 x i32> %r, i32 %o, i32 0)
  %z = sext i8 %b to i32
  %f = bitcast i32 %z to float
  ret float %f
}
