; Buffers behind descriptors, which come as arguments or from a driver's table.
; RUN: llvm-wavesim -launches=12 -mcpu=gfx700 %s
; RUN: llvm-wavesim -launches=12 -mcpu=gfx803 %s
; RUN: llvm-wavesim -launches=12 -mcpu=gfx900 %s
; RUN: llvm-wavesim -launches=12 -mcpu=gfx1030 %s
; RUN: llvm-wavesim -launches=12 -mcpu=gfx1100 %s
; RUN: llvm-wavesim -launches=12 -mcpu=gfx1200 %s
; RUN: llc -mcpu=gfx1030 %s -o - | sed 's/offset:8/offset:12/' | not llvm-wavesim -mcpu=gfx1030 -asm=- -function=table %s | FileCheck %s --check-prefix=WRONG
; WRONG: verdict: wrong
target triple = "amdgcn-mesa-mesa3d"

define amdgpu_ps float @table(ptr addrspace(6) inreg dereferenceable(18446744073709551615) %set, i32 %x) "amdgpu-32bit-address-high-bits"="0xffff8000" {
  %low = ptrtoint ptr addrspace(6) %set to i32
  %pair = insertelement <2 x i32> <i32 poison, i32 -32768>, i32 %low, i32 0
  %address = bitcast <2 x i32> %pair to i64
  %p = inttoptr i64 %address to ptr addrspace(4)
  %q = getelementptr i8, ptr addrspace(4) %p, i64 16
  %constants = load <4 x i32>, ptr addrspace(4) %p
  %data = load <4 x i32>, ptr addrspace(4) %q
  %k = call i32 @llvm.amdgcn.s.buffer.load.i32(<4 x i32> %constants, i32 4, i32 0)
  %at = and i32 %x, 252
  %further = add i32 %at, 8
  %v = call i32 @llvm.amdgcn.raw.buffer.load.i32(<4 x i32> %data, i32 %further, i32 0, i32 0)
  %sum = add i32 %k, %v
  %r = bitcast i32 %sum to float
  ret float %r
}

; Each dword has its own range check.
; UNIFORM: 0x1000 0x7e00 12 0x30000000
; BUFFER: 0x7e0000001000 i32 1 2 3 4
; LANE: 4 -> 2 3
; LANE: 8 -> 3 0
; LANE: 12 -> 0 0
define amdgpu_ps <2 x float> @range(<4 x i32> inreg %buffer, i32 %at) {
  %r = call <2 x float> @llvm.amdgcn.raw.buffer.load.v2f32(<4 x i32> %buffer, i32 %at, i32 0, i32 0)
  ret <2 x float> %r
}

define amdgpu_ps float @indexed(ptr addrspace(8) inreg %in, ptr addrspace(8) inreg %out, i32 %i) {
  %n = and i32 %i, 31
  %v = call i32 @llvm.amdgcn.struct.ptr.buffer.load.i32(ptr addrspace(8) %in, i32 %n, i32 4, i32 0, i32 0)
  %old = call i32 @llvm.amdgcn.struct.ptr.buffer.atomic.umax.i32(i32 %v, ptr addrspace(8) %out, i32 %n, i32 0, i32 0, i32 0)
  %r = bitcast i32 %old to float
  ret float %r
}
