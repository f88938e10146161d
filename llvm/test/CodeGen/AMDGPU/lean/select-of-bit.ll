; RUN: llc -mtriple=amdgcn -mcpu=gfx900 -verify-machineinstrs < %s | FileCheck %s
; RUN: llvm-wavesim -mcpu=gfx900 %s

; CHECK-LABEL: divergent:
; CHECK:       v_cndmask_b32_e64 v0, 0, 64, vcc
; CHECK-NEXT:  ; return
define amdgpu_ps float @divergent(i32 %x, i32 %y) {
  %less = icmp ult i32 %x, %y
  %r = select i1 %less, i32 64, i32 0
  %f = bitcast i32 %r to float
  ret float %f
}

; CHECK-LABEL: uniform:
; CHECK:       s_cselect_b32 s0, 4, 0
; CHECK-NEXT:  ; return
define amdgpu_ps i32 @uniform(i32 inreg %u, i32 inreg %v) {
  %less = icmp ult i32 %u, %v
  %r = select i1 %less, i32 4, i32 0
  ret i32 %r
}
