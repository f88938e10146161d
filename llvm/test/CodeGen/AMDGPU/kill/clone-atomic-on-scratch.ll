; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-O0 %s

; A helper lane runs an atomic on its own scratch, in a cloned callee too.

define amdgpu_gfx i32 @f(ptr %p, i32 %y) noinline {
  %n = and i32 %y, 3
  %z = icmp eq i32 %n, 0
  br i1 %z, label %e, label %g

g:
  %y1 = sub i32 %y, 1
  %k = call amdgpu_gfx i32 @f(ptr %p, i32 %y1)
  %k1 = add i32 %k, 2
  ret i32 %k1

e:
  %v = atomicrmw add ptr %p, i32 1 monotonic, align 4
  ret i32 %v
}

define amdgpu_ps void @main(ptr addrspace(1) %o, i32 %x, i32 %y) {
  %a = alloca i32, align 4, addrspace(5)
  store i32 9, ptr addrspace(5) %a, align 4
  %g = addrspacecast ptr addrspace(5) %a to ptr
  %c = icmp ne i32 %x, 0
  call void @llvm.amdgcn.wqm.demote(i1 %c)
  %r = call amdgpu_gfx i32 @f(ptr %g, i32 %y)
  %d = call i32 @llvm.amdgcn.mov.dpp.i32(i32 %r, i32 177, i32 15, i32 15, i1 true)
  %w = call i32 @llvm.amdgcn.wqm.i32(i32 %d)
  call void @llvm.amdgcn.exp.i32(i32 0, i32 1, i32 %w, i32 0, i32 0, i32 0, i1 true, i1 true)
  ret void
}
