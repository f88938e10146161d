; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-global-isel %s
; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-O0 %s
; RUN: opt -mtriple=amdgcn -mcpu=gfx1030 -O2 %s | llc -mtriple=amdgcn -mcpu=gfx1030 \
; RUN:   | llvm-wavesim -mcpu=gfx1030 -asm=- %s

; The second ballot lacks the killed lanes.

define amdgpu_ps float @main(i32 %x, i32 %y) {
  %c = icmp ne i32 %x, 0
  %before = call i32 @llvm.amdgcn.ballot.i32(i1 %c)
  %keep = trunc i32 %y to i1
  call void @llvm.amdgcn.kill(i1 %keep)
  %after = call i32 @llvm.amdgcn.ballot.i32(i1 %c)
  %lost = sub i32 %before, %after
  %r = uitofp i32 %lost to float
  ret float %r
}
