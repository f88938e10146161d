; gfx90a copies 64 bits with v_pk_mov_b32.
; RUN: llc -mcpu=gfx90a %s -o - | FileCheck %s
; RUN: llvm-wavesim -mcpu=gfx90a %s
; CHECK: v_pk_mov_b32

target triple = "amdgcn-amd-amdhsa"

; LANE:
; BUFFER: %out i32 0 -> 7
define amdgpu_kernel void @seven(ptr %out) {
  store volatile i32 7, ptr %out
  ret void
}
