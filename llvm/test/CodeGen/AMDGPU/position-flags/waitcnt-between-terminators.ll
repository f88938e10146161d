; RUN: llc -O0 -mtriple=amdgcn-amd-amdpal -mcpu=gfx900 -amdgpu-waitcnt-forcezero -verify-machineinstrs %s -o - | FileCheck %s

; Forced waits go neither between two branches nor before the end of the program.

; CHECK:      s_waitcnt
; CHECK:      s_cbranch_execz
; CHECK-NEXT: s_branch
; CHECK:      %meet{{$}}
; CHECK:      s_or_b64 exec, exec,
; CHECK-NEXT: s_endpgm

define amdgpu_ps void @fork(i32 %lane, ptr addrspace(1) %p) {
top:
  %low = icmp ult i32 %lane, 9
  br i1 %low, label %left, label %right
left:
  store volatile i32 1, ptr addrspace(1) %p
  br label %meet
right:
  store volatile i32 2, ptr addrspace(1) %p
  br label %meet
meet:
  ret void
}
