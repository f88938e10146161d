; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs -llc-arg=-global-isel %s

; The lanes that the strict call turns on wait in the caller of its function.

target datalayout = "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
define internal amdgpu_gfx i32 @f(i32 %v, i32 %n) noinline memory(none) nounwind willreturn {
  %z = icmp eq i32 %n, 0
  br i1 %z, label %a, label %b
a:
  ret i32 %v
b:
  %m = sub i32 %n, 1
  %s = call amdgpu_gfx i32 @f(i32 %v, i32 %m)
  %t = mul i32 %s, 3
  %t2 = xor i32 %t, %v
  ret i32 %t2
}
define internal amdgpu_gfx i32 @g(i32 %x) noinline convergent {
  %si = call i32 @llvm.amdgcn.set.inactive.i32(i32 %x, i32 0)
  %r = call amdgpu_gfx i32 @f(i32 %si, i32 2)
  %w = call i32 @llvm.amdgcn.strict.wwm.i32(i32 %r)
  ret i32 %w
}
define amdgpu_cs void @main(i32 %x, i32 %y, ptr addrspace(1) %o) {
e:
  %c = trunc i32 %x to i1
  %k = add i32 %y, 100
  br i1 %c, label %t, label %j
t:
  %w = call amdgpu_gfx i32 @g(i32 %x)
  br label %j
j:
  %p = phi i32 [%w, %t], [%k, %e]
  store i32 %p, ptr addrspace(1) %o
  ret void
}
