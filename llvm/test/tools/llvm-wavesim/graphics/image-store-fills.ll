; RUN: llvm-wavesim -mcpu=gfx1030 %s

; A store of one channel writes zero to the others.

; UNIFORM: 1 2 3 4 5 6 7 8
; LANE: 1.0 -> 0.0
define amdgpu_ps float @main(<8 x i32> inreg %image, float %x) {
  call void @llvm.amdgcn.image.store.1d.f32.i32(float %x, i32 1, i32 0, <8 x i32> %image, i32 0, i32 0)
  %green = call float @llvm.amdgcn.image.load.1d.f32.i32(i32 2, i32 0, <8 x i32> %image, i32 0, i32 0)
  ret float %green
}
