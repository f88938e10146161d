; RUN: llvm-wavesim -mcpu=gfx900 %s

; llc clones a recursive function that kills. The clone is not in the IR, and
; still no size can be declared for its stack.

define internal i32 @f(i32 %n, i32 %v) {
e:
  %w = add i32 %v, %n
  %c = icmp ne i32 %w, 3
  call void @llvm.amdgcn.kill(i1 %c)
  %z = icmp eq i32 %n, 0
  br i1 %z, label %o, label %m

m:
  %n1 = sub i32 %n, 1
  %r = call i32 @f(i32 %n1, i32 %w)
  %r2 = add i32 %r, 1
  ret i32 %r2

o:
  ret i32 %w
}

define amdgpu_ps float @main(ptr addrspace(1) %g, i32 inreg %s, i32 %x, i32 %y) {
e:
  %n = and i32 %x, 3
  %r = call i32 @f(i32 %n, i32 %y)
  %f394 = bitcast i32 %r to float
  ret float %f394
}
