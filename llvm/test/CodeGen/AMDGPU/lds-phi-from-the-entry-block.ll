; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s

; The phi takes the variable from the entry block.

target triple = "amdgcn-amd-amdhsa"
@dyn = external addrspace(3) global [0 x i32], align 4
define internal void @g(i32 %n) noinline {
entry:
  br label %loop
loop:
  %p = phi ptr addrspace(3) [ @dyn, %entry ], [ %q, %loop ]
  %i = phi i32 [ 0, %entry ], [ %i1, %loop ]
  store i32 %n, ptr addrspace(3) %p
  %q = getelementptr i32, ptr addrspace(3) %p, i32 1
  %i1 = add i32 %i, 1
  %c = icmp ult i32 %i1, %n
  br i1 %c, label %loop, label %end
end:
  ret void
}

; UNIFORM: 2
; BUFFER: %out i32 0 -> 2
; LANE:
define amdgpu_kernel void @f(ptr addrspace(1) %out, i32 %x) {
  call void @g(i32 %x)
  %v = load i32, ptr addrspace(3) @dyn
  store i32 %v, ptr addrspace(1) %out
  ret void
}
