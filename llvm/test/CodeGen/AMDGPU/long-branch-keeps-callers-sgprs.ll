; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-amdgpu-s-branch-bits=4 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-O0 -llc-arg=-amdgpu-s-branch-bits=4 -llc-arg=-verify-machineinstrs %s
; RUN: llc -mtriple=amdgcn -verify-machineinstrs -mcpu=gfx900 -amdgpu-s-branch-bits=4 < %s | FileCheck %s

; A long branch takes neither the return address nor another SGPR that the
; caller expects back.

; LANE: 0
define void @leaf(i32 %x, ptr addrspace(1) %p) {
entry:
  call void asm sideeffect "", "~{s4},~{s5},~{s6},~{s7},~{s8},~{s9},~{s10},~{s11},~{s12},~{s13},~{s14},~{s15},~{s16},~{s17},~{s18},~{s19},~{s20},~{s21},~{s22},~{s23},~{s24},~{s25},~{s26},~{s27},~{s28},~{s29}"()
  %c = icmp eq i32 %x, 0
  br i1 %c, label %far, label %long
long:
  store volatile i32 101, ptr addrspace(1) %p
  store volatile i32 102, ptr addrspace(1) %p
  store volatile i32 103, ptr addrspace(1) %p
  store volatile i32 104, ptr addrspace(1) %p
  store volatile i32 105, ptr addrspace(1) %p
  store volatile i32 106, ptr addrspace(1) %p
  br label %far
far:
  ret void
}

define void @nothing() noinline {
  ret void
}

; CHECK-LABEL: with_call:
; CHECK:       s_add_u32 s{{[12]?[0-9]}}, s{{[0-9]+}}, (.LBB
define void @with_call(i32 %x, ptr addrspace(1) %p) {
entry:
  call void @nothing()
  %c = icmp eq i32 %x, 0
  br i1 %c, label %far, label %long
long:
  store volatile i32 101, ptr addrspace(1) %p
  store volatile i32 102, ptr addrspace(1) %p
  store volatile i32 103, ptr addrspace(1) %p
  store volatile i32 104, ptr addrspace(1) %p
  store volatile i32 105, ptr addrspace(1) %p
  store volatile i32 106, ptr addrspace(1) %p
  br label %far
far:
  ret void
}

; All the other SGPRs are live across the branch, so a pair is saved for it.
; CHECK-LABEL: all_live:
; CHECK:       v_writelane_b32 [[LANES:v[0-9]+]], s34, [[LANE:[0-9]+]]
; CHECK:       s_setpc_b64 s[34:35]
; CHECK:       v_readlane_b32 s34, [[LANES]], [[LANE]]
define void @all_live(i32 %x, ptr addrspace(1) %p) {
entry:
  %a = call <16 x i32> asm sideeffect "", "={s[4:19]}"()
  %b = call <8 x i32> asm sideeffect "", "={s[20:27]}"()
  %d = call i64 asm sideeffect "", "={s[28:29]}"()
  %c = icmp eq i32 %x, 0
  br i1 %c, label %far, label %long
long:
  store volatile i32 101, ptr addrspace(1) %p
  store volatile i32 102, ptr addrspace(1) %p
  store volatile i32 103, ptr addrspace(1) %p
  store volatile i32 104, ptr addrspace(1) %p
  store volatile i32 105, ptr addrspace(1) %p
  store volatile i32 106, ptr addrspace(1) %p
  br label %far
far:
  call void asm sideeffect "", "{s[4:19]},{s[20:27]},{s[28:29]}"(<16 x i32> %a, <8 x i32> %b, i64 %d)
  ret void
}
