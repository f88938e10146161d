; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-global-isel -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1100 -llc-arg=-global-isel -llc-arg=-verify-machineinstrs %s

; A sign extension from 40 bits, in VGPRs.

; LANE: 3 0x1280 -> 3 0xffffff80
; LANE: 0xff 0x1201 -> 0xff 1
define amdgpu_ps void @main(i32 %lo, i32 %hi) {
  %half = insertelement <2 x i32> poison, i32 %lo, i32 0
  %both = insertelement <2 x i32> %half, i32 %hi, i32 1
  %x = bitcast <2 x i32> %both to i64
  %up = shl i64 %x, 24
  %extended = ashr i64 %up, 24
  %parts = bitcast i64 %extended to <2 x i32>
  %a = extractelement <2 x i32> %parts, i32 0
  %b = extractelement <2 x i32> %parts, i32 1
  call void @llvm.amdgcn.exp.i32(i32 0, i32 3, i32 %a, i32 %b, i32 0, i32 0, i1 true, i1 true)
  ret void
}
