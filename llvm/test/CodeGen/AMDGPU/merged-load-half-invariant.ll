; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s

; The store overwrites the second of the two dwords.

; UNIFORM: 0x1000 0x7e00 64 0x31016fac
; BUFFER: 0x7e0000001000 i32 1 0 0x40400000 0x3f800000
; LANE: 0 12 7.0 -> 2.0
define amdgpu_cs float @f(<4 x i32> inreg %r, i32 %x, i32 %y, float %v) {
  %l = call i32 @llvm.amdgcn.raw.buffer.load.i32(<4 x i32> %r, i32 %x, i32 0, i32 0), !invariant.load !{}
  %o = shl i32 %l, 3
  %o4 = add i32 %o, 4
  %a = call float @llvm.amdgcn.raw.buffer.load.f32(<4 x i32> %r, i32 %o, i32 0, i32 0), !invariant.load !{}
  %b = call float @llvm.amdgcn.raw.buffer.load.f32(<4 x i32> %r, i32 %o4, i32 0, i32 0)
  call void @llvm.amdgcn.raw.buffer.store.f32(float %v, <4 x i32> %r, i32 %y, i32 0, i32 0)
  %s = fsub float %a, %b
  ret float %s
}
