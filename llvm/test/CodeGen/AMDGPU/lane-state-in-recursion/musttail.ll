; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-verify-machineinstrs -llc-arg=-global-isel %s

; The clone has more parameters than the function that it calls last.

target triple = "amdgcn-amd-amdpal"
define internal i32 @pure(i32 %n, i32 %x, ptr addrspace(1) %p) noinline {
  %v = mul i32 %x, 5
  ret i32 %v
}
define internal i32 @r(i32 %n, i32 %x, ptr addrspace(1) %p) noinline {
  %z = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %n)
  %c = icmp eq i32 %z, 0
  br i1 %c, label %j, label %b
b:
  %m = sub i32 %n, 1
  %w = call i32 @r(i32 %m, i32 %x, ptr addrspace(1) %p)
  br label %j
j:
  store i32 %x, ptr addrspace(1) %p
  %v = musttail call i32 @pure(i32 %n, i32 %x, ptr addrspace(1) %p)
  ret i32 %v
}
define amdgpu_ps void @main(i32 %x0, i32 %y, ptr addrspace(1) %p, i32 inreg %u) {
  %x = and i32 %x0, 3
  %n = and i32 %u, 1
  %v = call i32 @r(i32 %n, i32 %x, ptr addrspace(1) %p)
  %sw = call i32 @llvm.amdgcn.mov.dpp.i32(i32 %x, i32 177, i32 15, i32 15, i1 true)
  %df = sub i32 %sw, %x
  %d = call i32 @llvm.amdgcn.wqm.i32(i32 %df)
  %o = add i32 %d, %v
  call void @llvm.amdgcn.exp.i32(i32 0, i32 1, i32 %o, i32 poison, i32 poison, i32 poison, i1 true, i1 true)
  ret void
}
