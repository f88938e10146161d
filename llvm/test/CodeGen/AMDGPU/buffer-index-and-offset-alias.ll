; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s

; Element 4 is at byte 16.

; UNIFORM: 0x1000 0x47e00 64 0x31016fac
; BUFFER: 0x7e0000001000 i32 0 0 0 0 0 0 0 0
; LANE: 4 7.0 -> 7.0
define amdgpu_cs float @f(<4 x i32> inreg %r, i32 %x, float %v) {
  call void @llvm.amdgcn.struct.buffer.store.f32(float %v, <4 x i32> %r, i32 %x, i32 0, i32 0, i32 0)
  %o = add nuw i32 %x, 12
  %a = call float @llvm.amdgcn.raw.buffer.load.f32(<4 x i32> %r, i32 %o, i32 0, i32 0)
  ret float %a
}
