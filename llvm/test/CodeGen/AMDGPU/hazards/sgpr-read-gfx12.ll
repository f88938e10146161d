; RUN: llvm-wavesim -mcpu=gfx1200 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1200 -llc-arg=-global-isel %s
; RUN: llvm-wavesim -mcpu=gfx1200 -llc-arg=-O0 %s
; RUN: llc -mtriple=amdgcn -mcpu=gfx1200 < %s | FileCheck %s

; A VALU instruction has read the counter, so its next write must be awaited.

; CHECK: v_xor_b32_e32 v0, [[I:s[0-9]+]], v0
; CHECK: s_add_co_i32 [[I]]
; CHECK: s_wait_alu 0xfffe
; CHECK: s_cmp_lt_u32 [[I]]

define amdgpu_ps float @main(i32 inreg %step, i32 %x) {
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i32 [ %x, %entry ], [ %add, %loop ]
  %add = xor i32 %sum, %i
  %next = add i32 %i, %step
  %more = icmp ult i32 %next, 100
  br i1 %more, label %loop, label %end

end:
  %r = bitcast i32 %add to float
  ret float %r
}
