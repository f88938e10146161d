; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs -llc-arg=-global-isel %s
; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs -llc-arg=-O0 %s

; Structurizing splits the phi in two, which would no longer count as uniform.

define amdgpu_gfx i32 @pick(i32 inreg %a, i1 %ok) noinline {
  %r = select i1 %ok, i32 %a, i32 5
  ret i32 %r
}

define amdgpu_cs void @main(ptr addrspace(1) inreg %out, i32 inreg %u, float inreg %f, i32 %x) {
entry:
  %id = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %p = getelementptr i32, ptr addrspace(1) %out, i32 %id
  %c = trunc i32 %x to i1
  %x2 = and i32 %x, 2
  %d = icmp ne i32 %x2, 0
  br i1 %c, label %t, label %e

e:
  store volatile i32 3, ptr addrspace(1) %p, align 4
  br i1 %d, label %e2, label %j

e2:
  store volatile i32 4, ptr addrspace(1) %p, align 4
  br label %j

t:
  store volatile i32 2, ptr addrspace(1) %p, align 4
  br i1 %d, label %t2, label %j

t2:
  store volatile i32 1, ptr addrspace(1) %p, align 4
  br label %j

j:
  %v = phi i32 [ %u, %t ], [ undef, %t2 ], [ undef, %e ], [ %u, %e2 ]
  %ok = phi i1 [ true, %t ], [ false, %t2 ], [ false, %e ], [ true, %e2 ]
  %r = call amdgpu_gfx i32 @pick(i32 inreg %v, i1 %ok)
  store i32 %r, ptr addrspace(1) %p, align 4
  ret void
}
