; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx700 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx600 -llc-arg=-O0 -llc-arg=-verify-machineinstrs %s

; The loop of a reduction overwrites SCC, and uses only what the chip has.

define amdgpu_ps float @main(i32 inreg %u, i32 %x) {
entry:
  %bits = and i32 %u, 6
  %c = icmp ne i32 %bits, 0
  %max = call i32 @llvm.amdgcn.wave.reduce.umax.i32(i32 %x, i32 1)
  br i1 %c, label %then, label %end
then:
  %y = call i32 asm sideeffect "", "=v,0"(i32 %x)
  %z = add i32 %y, %max
  br label %end
end:
  %r = phi i32 [ 0, %entry ], [ %z, %then ]
  %f = bitcast i32 %r to float
  ret float %f
}
