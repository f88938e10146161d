; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s

; Without helpers, a demoted lane does not vote.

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
  %bl = call i32 @llvm.amdgcn.ballot.i32(i1 true)
  ret i32 %bl
}
define amdgpu_ps void @main(i32 %x0, i32 %y, ptr addrspace(1) %p, i32 inreg %u) {
  %x = and i32 %x0, 3
  %n = and i32 %u, 1
  %v = call amdgpu_gfx i32 @r(i32 %n, i32 %x, ptr addrspace(1) %p)
  call void @llvm.amdgcn.exp.i32(i32 0, i32 1, i32 %v, i32 poison, i32 poison, i32 poison, i1 true, i1 true)
  ret void
}
