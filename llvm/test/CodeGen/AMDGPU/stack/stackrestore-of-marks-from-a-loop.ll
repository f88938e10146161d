; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs -llc-arg=-global-isel %s

; Each lane leaves the loop with a mark of its own, and the highest must hold.

define amdgpu_cs void @main(ptr addrspace(1) inreg %out, i32 %x) {
entry:
  %id = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %o = getelementptr i32, ptr addrspace(1) %out, i32 %id
  %n = and i32 %x, 1
  %base = alloca i32, align 4, addrspace(5)
  store volatile i32 7, ptr addrspace(5) %base, align 4
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %i1, %loop ]
  %prev = phi ptr addrspace(5) [ %base, %entry ], [ %p, %loop ]
  %mark = call ptr addrspace(5) @llvm.stacksave.p5()
  %p = alloca i32, align 4, addrspace(5)
  store volatile i32 7, ptr addrspace(5) %p, align 4
  %i1 = add i32 %i, 1
  %go = icmp ult i32 %i, %n
  br i1 %go, label %loop, label %exit

exit:
  call void @llvm.stackrestore.p5(ptr addrspace(5) %mark)
  %q = alloca i32, align 4, addrspace(5)
  store volatile i32 99, ptr addrspace(5) %q, align 4
  %v = load volatile i32, ptr addrspace(5) %prev, align 4
  store i32 %v, ptr addrspace(1) %o, align 4
  ret void
}
