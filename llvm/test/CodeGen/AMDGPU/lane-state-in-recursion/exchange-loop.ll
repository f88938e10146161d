; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-verify-machineinstrs -llc-arg=-global-isel %s

; A demoted lane does not wait for an exchange that it never makes.

target triple = "amdgcn-amd-amdpal"
define internal amdgpu_gfx i32 @r(i32 %n, i32 %x, ptr addrspace(1) %p) noinline {
entry:
  %z = icmp eq i32 %n, 0
  br i1 %z, label %bot, label %deep
deep:
  %m = sub i32 %n, 1
  %b = call amdgpu_gfx i32 @r(i32 %m, i32 %x, ptr addrspace(1) %p)
  %t = add i32 %b, %n
  ret i32 %t
bot:
  %s = icmp ne i32 %x, 2
  call void @llvm.amdgcn.wqm.demote(i1 %s)
  br label %lp
lp:
  %o = phi i32 [0, %bot], [%o2, %lp]
  %w = add i32 %o, 1
  %cx = cmpxchg ptr addrspace(1) %p, i32 %o, i32 %w monotonic monotonic
  %o2 = extractvalue {i32,i1} %cx, 0
  %ok = extractvalue {i32,i1} %cx, 1
  br i1 %ok, label %e, label %lp
e:
  ret i32 %x
}
define amdgpu_ps void @main(i32 %x0, i32 %y, ptr addrspace(1) %p, i32 inreg %u) {
  %x = and i32 %x0, 3
  %n = and i32 %y, 2
  %v = call amdgpu_gfx i32 @r(i32 %n, i32 %x, ptr addrspace(1) %p)
  call void @llvm.amdgcn.exp.i32(i32 0, i32 1, i32 %v, i32 poison, i32 poison, i32 poison, i1 true, i1 true)
  ret void
}
