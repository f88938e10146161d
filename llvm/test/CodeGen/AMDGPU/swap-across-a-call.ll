; RUN: llvm-wavesim -mcpu=gfx1030 -mtriple=amdgcn-amd-amdhsa -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx900 -mtriple=amdgcn-amd-amdhsa -llc-arg=-verify-machineinstrs %s

; The result of @g is saved across the call of @h.

define internal i32 @g(i32 %x) noinline {
  %r = mul i32 %x, 3
  ret i32 %r
}

define internal void @h() noinline {
  %s = alloca i32, addrspace(5)
  store volatile i32 99, ptr addrspace(5) %s
  ret void
}

; LANE: 1 2 -> 27
define i32 @f(i32 %p0, i32 %y0) {
e:
  br label %l
l:
  %i = phi i32 [0,%e],[%i1,%l]
  %p = phi i32 [%p0,%e],[%y,%l]
  %y = phi i32 [%y0,%e],[%a,%l]
  %a = call i32 @g(i32 %p)
  call void @h()
  %i1 = add i32 %i, 1
  %c = icmp ult i32 %i1, 5
  br i1 %c, label %l, label %x
x:
  ret i32 %a
}
