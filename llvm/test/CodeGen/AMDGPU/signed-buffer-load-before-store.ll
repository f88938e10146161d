; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-verify-machineinstrs %s

; The loads give what was there before the stores.

define amdgpu_ps float @byte(<4 x i32> inreg %r, i32 %o, i8 %v) {
  %b = call i8 @llvm.amdgcn.raw.buffer.load.i8(<4 x i32> %r, i32 %o, i32 0, i32 0)
  call void @llvm.amdgcn.raw.buffer.store.i8(i8 %v, <4 x i32> %r, i32 %o, i32 0, i32 0)
  %s = sext i8 %b to i32
  %f = bitcast i32 %s to float
  ret float %f
}

define amdgpu_ps float @short(<4 x i32> inreg %r, i32 %o, i16 %v) {
  %b = call i16 @llvm.amdgcn.raw.buffer.load.i16(<4 x i32> %r, i32 %o, i32 0, i32 0)
  call void @llvm.amdgcn.raw.buffer.store.i16(i16 %v, <4 x i32> %r, i32 %o, i32 0, i32 0)
  %s = sext i16 %b to i32
  %f = bitcast i32 %s to float
  ret float %f
}
