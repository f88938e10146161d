; RUN: llc -mtriple=amdgcn -mcpu=gfx1030 -verify-machineinstrs < %s | FileCheck %s
; RUN: llvm-wavesim -mcpu=gfx1030 %s

; Without waiting lanes and helpers, exec is the live mask.

; CHECK-LABEL: {{^}}main:
; CHECK-NOT:   exec
; CHECK:       s_and{{(n2)?}}_b32 exec_lo, exec_lo, vcc_lo
; CHECK-NEXT:  s_cbranch_scc0
; CHECK-NOT:   exec
; CHECK:       .Lfunc_end0:
define amdgpu_ps void @main(float %r, float %alpha) {
  %lives = fcmp ogt float %alpha, %r
  call void @llvm.amdgcn.kill(i1 %lives)
  call void @llvm.amdgcn.exp.f32(i32 0, i32 1, float %r, float poison, float poison, float poison, i1 true, i1 true)
  ret void
}

; With no lane left, the address would be that of a dead one.
; CHECK-LABEL: {{^}}load_stays_below:
; CHECK:       s_and{{(n2)?}}_b32 exec_lo, exec_lo, vcc_lo
; CHECK-NEXT:  s_cbranch_scc0
; CHECK:       v_readfirstlane_b32
define amdgpu_ps float @load_stays_below(ptr addrspace(4) inreg %table, i32 %index) {
  %lives = icmp ult i32 %index, 4
  call void @llvm.amdgcn.kill(i1 %lives)
  %first = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %index)
  %from = getelementptr float, ptr addrspace(4) %table, i32 %first
  %value = load float, ptr addrspace(4) %from
  ret float %value
}
