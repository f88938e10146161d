; Inactive lanes take part in whole-wave mode, and tokens part the active ones.
; RUN: llvm-wavesim -mcpu=gfx1030 -reference-only %s
; RUN: llvm-wavesim -mcpu=gfx1030 -launches=12 -function=row_sum -function=others %s
; RUN: llc -mcpu=gfx1030 %s -o - | sed 's/s_or_saveexec_b32 \(s[0-9]*\), -1/s_mov_b32 \1, exec_lo/' | not llvm-wavesim -mcpu=gfx1030 -asm=- -function=row_sum %s | FileCheck %s --check-prefix=WRONG
; WRONG: verdict: wrong
target triple = "amdgcn--"

; Lane 3 is inactive, adds 100, and passes the sum of its pair on.
; LANE: 1 -> 107
; LANE: 2 -> 107
; LANE: 4 -> 107
define amdgpu_cs float @row_sum(i32 %x) {
  %all = call i32 @llvm.amdgcn.set.inactive.i32(i32 %x, i32 100)
  %next = call i32 @llvm.amdgcn.update.dpp.i32(i32 0, i32 %all, i32 353, i32 15, i32 15, i1 false)
  %pair = add i32 %all, %next
  %far = call i32 @llvm.amdgcn.permlane16.i32(i32 0, i32 %pair, i32 u0x11331133, i32 0, i1 false, i1 false)
  %quad = add i32 %pair, %far
  %sum = call i32 @llvm.amdgcn.strict.wwm.i32(i32 %quad)
  %r = bitcast i32 %sum to float
  ret float %r
}

; LANE: 1 -> 2 9
; LANE: 2 -> 1 1
define amdgpu_cs <2 x float> @others(i32 %x) {
  %a = call i32 @llvm.amdgcn.mov.dpp8.i32(i32 %x, i32 1)
  %b = call i32 @llvm.amdgcn.update.dpp.i32(i32 9, i32 %x, i32 273, i32 15, i32 15, i1 false)
  %r0 = insertelement <2 x i32> poison, i32 %a, i32 0
  %r1 = insertelement <2 x i32> %r0, i32 %b, i32 1
  %r = bitcast <2 x i32> %r1 to <2 x float>
  ret <2 x float> %r
}

; The first ballot is among the lanes that left in the same iteration.
; LANE: 1 -> 5 7
; LANE: 2 -> 2 7
; LANE: 1 -> 5 7
define <2 x i32> @tokens(i32 %n) convergent {
entry:
  %outer = call token @llvm.experimental.convergence.entry()
  br label %loop
loop:
  %i = phi i32 [ 1, %entry ], [ %next, %loop ]
  %inner = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %outer) ]
  %next = add i32 %i, 1
  %more = icmp ult i32 %i, %n
  br i1 %more, label %loop, label %exit
exit:
  %some = call i32 @llvm.amdgcn.ballot.i32(i1 true) [ "convergencectrl"(token %inner) ]
  %all = call i32 @llvm.amdgcn.ballot.i32(i1 true) [ "convergencectrl"(token %outer) ]
  %r0 = insertelement <2 x i32> poison, i32 %some, i32 0
  %r1 = insertelement <2 x i32> %r0, i32 %all, i32 1
  ret <2 x i32> %r1
}
