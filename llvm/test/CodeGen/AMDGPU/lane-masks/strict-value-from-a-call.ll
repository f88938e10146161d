; RUN: llvm-wavesim -mcpu=gfx1100 -mattr=+wavefrontsize64 %s
; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-global-isel %s

; The lanes that skip the call keep %x in v0, where it would pass its argument.

define internal amdgpu_gfx i32 @callee(i32 %a) noinline {
  %b = add i32 %a, 5
  ret i32 %b
}

define amdgpu_ps float @main(i32 %x) {
entry:
  %c = trunc i32 %x to i1
  br i1 %c, label %join, label %then

then:
  %result = call amdgpu_gfx i32 @callee(i32 0)
  %quads = call i32 @llvm.amdgcn.strict.wqm.i32(i32 %result)
  br label %join

join:
  %v = phi i32 [ %quads, %then ], [ %x, %entry ]
  %f = bitcast i32 %v to float
  ret float %f
}
