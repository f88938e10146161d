; RUN: llvm-wavesim -mcpu=gfx1030 -mattr=+wavefrontsize64 %s
; RUN: llvm-wavesim -mcpu=gfx1100 -mattr=+wavefrontsize64 -llc-arg=-global-isel %s

; v_cmp_class writes a lane mask, though LLVM does not call it a compare.

define amdgpu_ps float @cls(i32 inreg %s, i32 inreg %t, i32 %x, i32 %y, i32 %z) {
e:
  %sf = bitcast i32 %s to float
  %c = call i1 @llvm.amdgcn.class.f32(float %sf, i32 96)
  %v = call i64 @llvm.amdgcn.ballot.i64(i1 %c)
  %br = icmp eq i64 %v, 0
  br i1 %br, label %A, label %B

A:
  call void asm sideeffect "", ""()
  br label %B

B:
  %h = phi i32 [ 1, %e ], [ %z, %A ]
  %f443 = bitcast i32 %h to float
  ret float %f443
}
