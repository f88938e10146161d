; ds_bpermute_b32 spans a whole wave64 on gfx12, and half of one on gfx11.
; RUN: split-file %s %t
; RUN: llvm-wavesim -mcpu=gfx1200 -mattr=+wavefrontsize64 -stated-only -asm=%t/in.s %t/in.ll
; RUN: sed 's/s_wait_dscnt 0/s_waitcnt 0/' %t/in.s | not llvm-wavesim -mcpu=gfx1100 -mattr=+wavefrontsize64 -stated-only -asm=- %t/in.ll | FileCheck %s
; CHECK: wanted 32 (0x20), got 0

;--- in.ll
; LANE: 128 -> 32
define amdgpu_ps float @main(i32 %a) {
  ret float poison
}

;--- in.s
	.text
	.globl main
	.type main,@function
main:
s_mov_b64 s[0:1], exec
s_mov_b64 exec, -1
v_mbcnt_lo_u32_b32 v1, -1, 0
v_mbcnt_hi_u32_b32 v1, -1, v1
ds_bpermute_b32 v0, v0, v1
s_wait_dscnt 0
s_mov_b64 exec, s[0:1]
.Lfunc_end0:
	.size main, .Lfunc_end0-main
