; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1200 -llc-arg=-verify-machineinstrs %s

; The lanes that skip %then keep %x, though the phi feeds a strict value.

define amdgpu_ps float @phi(i32 %x, i32 %y) {
entry:
  %c = trunc i32 %y to i1
  br i1 %c, label %then, label %join
then:
  %q = udiv i32 %x, 7
  br label %join
join:
  %v = phi i32 [ %x, %entry ], [ %q, %then ]
  %s = call i32 @llvm.amdgcn.strict.wqm.i32(i32 %v)
  %r = bitcast i32 %s to float
  ret float %r
}
