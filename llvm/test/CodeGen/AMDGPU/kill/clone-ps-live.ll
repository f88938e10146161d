; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s

; A cloned callee tells helper lanes from living ones.

define amdgpu_gfx i32 @f(i32 %y) noinline {
  %n = and i32 %y, 3
  %z = icmp eq i32 %n, 0
  br i1 %z, label %e, label %g

g:
  %y1 = sub i32 %y, 1
  %k = call amdgpu_gfx i32 @f(i32 %y1)
  %k1 = add i32 %k, 2
  ret i32 %k1

e:
  %l = call i1 @llvm.amdgcn.ps.live()
  %v = zext i1 %l to i32
  ret i32 %v
}

define amdgpu_ps void @main(ptr addrspace(1) %o, i32 %x, i32 %y) {
  %c = icmp ne i32 %x, 0
  %r = call amdgpu_gfx i32 @f(i32 %y)
  %d = call i32 @llvm.amdgcn.mov.dpp.i32(i32 %r, i32 177, i32 15, i32 15, i1 true)
  %w = call i32 @llvm.amdgcn.wqm.i32(i32 %d)
  call void @llvm.amdgcn.exp.i32(i32 0, i32 1, i32 %w, i32 0, i32 0, i32 0, i1 true, i1 true)
  ret void
}
