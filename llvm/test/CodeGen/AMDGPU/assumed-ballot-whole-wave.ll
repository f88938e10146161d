; RUN: llvm-wavesim -mcpu=gfx900 %s
; RUN: llvm-wavesim -mcpu=gfx1100 -llc-arg=-global-isel %s

; The ballot says that %c is false in the active lanes. It is true in the others,
; and the move within a quad reads those.

define amdgpu_cs float @f(i32 inreg %s, i32 inreg %t, i32 %x, i32 %y, i32 %z) {
e:
  %p = or i32 %x, 1
  %i = call i32 @llvm.amdgcn.set.inactive.i32(i32 %p, i32 0)
  %c = icmp eq i32 %i, 0
  %v = call i64 @llvm.amdgcn.ballot.i64(i1 %c)
  %e0 = icmp eq i64 %v, 0
  call void @llvm.assume(i1 %e0)
  %q = select i1 %c, i32 7, i32 9
  %d = call i32 @llvm.amdgcn.update.dpp.i32(i32 0, i32 %q, i32 177, i32 15, i32 15, i1 false)
  %r = call i32 @llvm.amdgcn.strict.wwm.i32(i32 %d)
  %f426 = bitcast i32 %r to float
  ret float %f426
}
