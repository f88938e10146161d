; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs -llc-arg=-O0 %s

; The atomic goes to scratch, so helper lanes count their own iterations.

define amdgpu_ps void @main(ptr addrspace(1) %o, i32 %x, i32 inreg %u) {
entry:
  %a = alloca i32, align 4, addrspace(5)
  store i32 0, ptr addrspace(5) %a, align 4
  %ga = addrspacecast ptr addrspace(5) %a to ptr
  %go = addrspacecast ptr addrspace(1) %o to ptr
  %c = icmp ne i32 %u, 12345
  %p = select i1 %c, ptr %ga, ptr %go
  %n = and i32 %x, 3
  br label %l

l:
  %v = atomicrmw add ptr %p, i32 1 monotonic, align 4
  %g = icmp ult i32 %v, %n
  br i1 %g, label %l, label %e

e:
  %d = call i32 @llvm.amdgcn.mov.dpp.i32(i32 %v, i32 177, i32 15, i32 15, i1 true)
  %w = call i32 @llvm.amdgcn.wqm.i32(i32 %d)
  call void @llvm.amdgcn.exp.i32(i32 0, i32 1, i32 %w, i32 0, i32 0, i32 0, i1 true, i1 true)
  ret void
}
