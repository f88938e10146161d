; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-O0 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1100 -llc-arg=-global-isel -llc-arg=-verify-machineinstrs %s

; The lanes that skip the restore still need the first alloca.

define amdgpu_cs void @f(ptr addrspace(1) %p, i32 %x, i32 inreg %u) {
  %m = and i32 %u, 3
  %n = add i32 %m, 1
  %s = call ptr addrspace(5) @llvm.stacksave.p5()
  %a = alloca i32, i32 %n, addrspace(5)
  store volatile i32 5, ptr addrspace(5) %a
  %c = trunc i32 %x to i1
  br i1 %c, label %t, label %j
t:
  call void @llvm.stackrestore.p5(ptr addrspace(5) %s)
  br label %j
j:
  %b = alloca i32, i32 %n, addrspace(5)
  store volatile i32 7, ptr addrspace(5) %b
  %g = select i1 %c, ptr addrspace(5) %b, ptr addrspace(5) %a
  %v = load volatile i32, ptr addrspace(5) %g
  store i32 %v, ptr addrspace(1) %p
  ret void
}
