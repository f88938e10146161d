; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs -stated-only %s

; A guard may skip a convergence token, which can have no phi.

; BUFFER: %p i32 0 -> 3
; LANE: 3 5
define amdgpu_ps void @main(ptr addrspace(1) inreg %p, i32 %x, i32 %y) convergent {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %keep = icmp ne i32 %i, %y
  call void @llvm.amdgcn.kill(i1 %keep)
  %token = call token @llvm.experimental.convergence.anchor()
  %step = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %y) [ "convergencectrl"(token %token) ]
  %next = add i32 %i, %step
  %again = icmp ult i32 %next, %x
  br i1 %again, label %loop, label %end
end:
  %first = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %x) [ "convergencectrl"(token %token) ]
  store i32 %first, ptr addrspace(1) %p
  ret void
}
