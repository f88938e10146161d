; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-verify-machineinstrs -llc-arg=-global-isel %s

; A helper lane stores to its own scratch through a generic pointer.

target triple = "amdgcn-amd-amdpal"
define internal amdgpu_gfx i32 @r(i32 %n, i32 %x, ptr addrspace(1) %p) noinline {
entry:
  %a = alloca i32, addrspace(5)
  store volatile i32 77, ptr addrspace(5) %a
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
  %g = addrspacecast ptr addrspace(5) %a to ptr
  store volatile i32 %x, ptr %g
  %e = load volatile i32, ptr addrspace(5) %a
  %sw = call i32 @llvm.amdgcn.mov.dpp.i32(i32 %e, i32 177, i32 15, i32 15, i1 true)
  %df = sub i32 %sw, %e
  %d = call i32 @llvm.amdgcn.wqm.i32(i32 %df)
  ret i32 %d
}
define amdgpu_ps void @main(i32 %x0, i32 %y, ptr addrspace(1) %p, i32 inreg %u) {
  %x = and i32 %x0, 3
  %n = and i32 %u, 1
  %v = call amdgpu_gfx i32 @r(i32 %n, i32 %x, ptr addrspace(1) %p)
  call void @llvm.amdgcn.exp.i32(i32 0, i32 1, i32 %v, i32 poison, i32 poison, i32 poison, i1 true, i1 true)
  ret void
}
