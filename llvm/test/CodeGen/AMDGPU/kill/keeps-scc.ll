; RUN: llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx1030 -verify-machineinstrs < %s | FileCheck %s
; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1100 -llc-arg=-O0 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-global-isel -llc-arg=-verify-machineinstrs %s

; The compare of %mode is scheduled above the kill, and its branch is below.

; CHECK-LABEL: late_trace:
; CHECK:       s_cmp_{{lg|eq}}_u32 {{s[0-9]+}}, 7
; CHECK-NOT:   s_{{and|andn2|or|xor}}_b32
; CHECK:       {{s_cbranch_scc[01]|s_cselect_b32}}

; UNIFORM: 7
; LANE: 2.0 -> 2.0
; LANE: 0.0 -> killed
define amdgpu_ps float @late_trace(float %alpha, i32 inreg %mode, ptr addrspace(1) %log) {
start:
  %fast = icmp eq i32 %mode, 7
  %keep = fcmp ogt float %alpha, 1.0
  call void @llvm.amdgcn.kill(i1 %keep)
  br i1 %fast, label %trace, label %out
trace:
  store volatile float %alpha, ptr addrspace(1) %log
  br label %out
out:
  ret float %alpha
}
