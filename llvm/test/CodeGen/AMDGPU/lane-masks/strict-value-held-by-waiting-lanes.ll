; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1100 -llc-arg=-global-isel -llc-arg=-verify-machineinstrs %s

; %x is computed in a strict mode, and the lanes of one side need it after the
; other side has made another strict value.

define amdgpu_ps float @main(i32 %x, i32 %y) {
entry:
  %odd = trunc i32 %y to i1
  br i1 %odd, label %plain, label %strict
strict:
  %m = mul i32 %x, 96
  %s = call i32 @llvm.amdgcn.strict.wqm.i32(i32 %m)
  br label %end
plain:
  %p = xor i32 %x, 1
  br label %end
end:
  %r = phi i32 [ %s, %strict ], [ %p, %plain ]
  %f = bitcast i32 %r to float
  ret float %f
}
