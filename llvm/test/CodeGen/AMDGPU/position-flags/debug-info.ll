; DEFINE: %{llc} = llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx900 -verify-machineinstrs -amdgpu-require-initiators
; DEFINE: %{code} = grep -E '^[[:space:]](s|v|buffer|global)_'
; RUN: opt -passes=debugify %s -o %t.bc
; RUN: %{llc} -O0 %s -o - | %{code} > %t.plain
; RUN: %{llc} -O0 %t.bc -o - | %{code} | diff %t.plain -
; RUN: FileCheck %s < %t.plain
; RUN: %{llc} -O2 %s -o - | %{code} > %t.plain
; RUN: %{llc} -O2 %t.bc -o - | %{code} | diff %t.plain -

; Debug values among the initiators do not change where reloads go.

; CHECK:      s_cbranch_execnz
; CHECK:      v_readlane_b32
; CHECK-NOT:  Reload
; CHECK:      s_or_b64 exec, exec,
; CHECK:      Reload

define amdgpu_ps float @nested(i32 %n) {
entry:
  %some = icmp ugt i32 %n, 2
  br i1 %some, label %loop, label %join
loop:
  %v = phi i32 [ %n, %entry ], [ %next, %loop ]
  %next = add i32 %v, 3
  %again = icmp ult i32 %next, 20
  br i1 %again, label %loop, label %exit
exit:
  %last = phi i32 [ %next, %loop ]
  %product = mul i32 %last, %n
  br label %join
join:
  %r = phi i32 [ %n, %entry ], [ %product, %exit ]
  %f = uitofp i32 %r to float
  ret float %f
}
