; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs -llc-arg=-global-isel %s

; The ballots that guard the restore have no tokens.

define i32 @g(i32 %x) convergent noinline {
  ret i32 %x
}

define amdgpu_kernel void @main(ptr addrspace(1) %out, i32 %n) convergent {
e:
  %t = call token @llvm.experimental.convergence.entry()
  %x = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr i32, ptr addrspace(1) %out, i32 %x
  %m = call ptr addrspace(5) @llvm.stacksave.p5()
  br label %l

l:
  %i = phi i32 [ 0, %e ], [ %i1, %b ]
  %h = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %t) ]
  %al = alloca i32, align 4, addrspace(5)
  store volatile i32 %i, ptr addrspace(5) %al, align 4
  %c = icmp ult i32 %i, %x
  br i1 %c, label %b, label %o

b:
  %r = call i32 @g(i32 %i) [ "convergencectrl"(token %h) ]
  store i32 %r, ptr addrspace(1) %p, align 4
  call void @llvm.stackrestore.p5(ptr addrspace(5) %m)
  %i1 = add i32 %i, 1
  %d = icmp ult i32 %i1, 5
  br i1 %d, label %l, label %o

o:
  %z = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %x) [ "convergencectrl"(token %t) ]
  %y = add i32 %z, %x
  store i32 %y, ptr addrspace(1) %p, align 4
  ret void
}
