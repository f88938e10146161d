; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs -llc-arg=-global-isel %s

; GlobalISel makes a scalar load of this, which only the kill keeps in bounds.

@t = addrspace(1) constant [4 x i32] [i32 1, i32 2, i32 3, i32 4]

define amdgpu_gfx i32 @main(i32 inreg %i, i32 %x) {
entry:
  %c = icmp ult i32 %x, 2
  br i1 %c, label %a, label %b

a:
  %ok = icmp ult i32 %i, 4
  call void @llvm.amdgcn.kill(i1 %ok)
  %z = zext i32 %i to i64
  %p = getelementptr i32, ptr addrspace(1) @t, i64 %z
  %l = load i32, ptr addrspace(1) %p, align 4
  br label %b

b:
  %r = phi i32 [ %l, %a ], [ 0, %entry ]
  ret i32 %r
}
