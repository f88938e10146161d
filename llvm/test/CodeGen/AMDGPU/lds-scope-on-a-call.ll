; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s

; The callee is passed @a, and also writes @b.

target triple = "amdgcn-amd-amdhsa"
@a = internal addrspace(3) global i32 poison
@b = internal addrspace(3) global i32 poison
define internal void @g(ptr addrspace(3) %p) noinline {
  %v = load i32, ptr addrspace(3) @b
  %w = add i32 %v, 1
  store i32 %w, ptr addrspace(3) @b
  store i32 %w, ptr addrspace(3) %p
  ret void
}

; UNIFORM: 3
; BUFFER: %out i32 0 -> 3
; LANE:
define amdgpu_kernel void @f(ptr addrspace(1) %out, i32 %n) {
entry:
  store i32 0, ptr addrspace(3) @b
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %i1, %loop ]
  call void @g(ptr addrspace(3) @a)
  %r = load i32, ptr addrspace(3) @b
  store i32 %r, ptr addrspace(1) %out
  %i1 = add i32 %i, 1
  %c = icmp ult i32 %i1, %n
  br i1 %c, label %loop, label %end
end:
  ret void
}
