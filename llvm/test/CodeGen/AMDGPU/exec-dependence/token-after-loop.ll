; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-global-isel %s
; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-O0 %s
; RUN: opt -mtriple=amdgcn -mcpu=gfx1030 -O2 %s | llc -mtriple=amdgcn -mcpu=gfx1030 \
; RUN:   | llvm-wavesim -mcpu=gfx1030 -asm=- %s

; The ballot belongs to one round, so each lane gets the lanes with its value.

; LANE: 4 -> 0x5
; LANE: 8 -> 0x2
; LANE: 4 -> 0x5
define amdgpu_cs float @tok(i32 %x) convergent {
entry:
  %e = call token @llvm.experimental.convergence.entry()
  br label %loop
loop:
  %l = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %e) ]
  %first = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %x) [ "convergencectrl"(token %l) ]
  %same = icmp eq i32 %first, %x
  br i1 %same, label %mine, label %loop
mine:
  %m = call i32 @llvm.amdgcn.ballot.i32(i1 true) [ "convergencectrl"(token %l) ]
  %f = bitcast i32 %m to float
  ret float %f
}
