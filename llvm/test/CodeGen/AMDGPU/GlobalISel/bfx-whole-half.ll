; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-global-isel -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1100 -llc-arg=-global-isel -llc-arg=-verify-machineinstrs %s

; A field of 32 bits out of a 64-bit value in VGPRs.

; LANE: 0x80000000 0x40000001 -> 0x80000003 0
define amdgpu_ps void @unsigned(i32 %lo, i32 %hi) {
  %half = insertelement <2 x i32> poison, i32 %lo, i32 0
  %both = insertelement <2 x i32> %half, i32 %hi, i32 1
  %x = bitcast <2 x i32> %both to i64
  %up = shl i64 %x, 1
  %field = lshr i64 %up, 32
  %parts = bitcast i64 %field to <2 x i32>
  %a = extractelement <2 x i32> %parts, i32 0
  %b = extractelement <2 x i32> %parts, i32 1
  call void @llvm.amdgcn.exp.i32(i32 0, i32 3, i32 %a, i32 %b, i32 0, i32 0, i1 true, i1 true)
  ret void
}

; LANE: 0x80000000 0x40000001 -> 0x80000003 0xffffffff
define amdgpu_ps void @signed(i32 %lo, i32 %hi) {
  %half = insertelement <2 x i32> poison, i32 %lo, i32 0
  %both = insertelement <2 x i32> %half, i32 %hi, i32 1
  %x = bitcast <2 x i32> %both to i64
  %up = shl i64 %x, 1
  %field = ashr i64 %up, 32
  %parts = bitcast i64 %field to <2 x i32>
  %a = extractelement <2 x i32> %parts, i32 0
  %b = extractelement <2 x i32> %parts, i32 1
  call void @llvm.amdgcn.exp.i32(i32 0, i32 3, i32 %a, i32 %b, i32 0, i32 0, i1 true, i1 true)
  ret void
}
