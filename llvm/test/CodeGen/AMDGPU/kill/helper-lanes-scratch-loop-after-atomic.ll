; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs -llc-arg=-global-isel %s

; Helper lanes skip the first atomic, and still count their own iterations.

define amdgpu_ps void @main(ptr inreg %g, ptr addrspace(1) inreg %stat, i32 inreg %u, i32 %x) {
entry:
  %slot = alloca i32, align 4, addrspace(5)
  store i32 0, ptr addrspace(5) %slot, align 4
  %f = addrspacecast ptr addrspace(5) %slot to ptr
  %c = icmp eq i32 %u, 12345
  %p = select i1 %c, ptr %g, ptr %f
  %n = and i32 %x, 3
  %keep = icmp eq i32 %n, 0
  call void @llvm.amdgcn.wqm.demote(i1 %keep)
  %unused = atomicrmw volatile or ptr addrspace(1) %stat, i32 1 monotonic, align 4
  br label %loop

loop:
  %t = atomicrmw add ptr %p, i32 1 monotonic, align 4
  %again = icmp ult i32 %t, %n
  br i1 %again, label %loop, label %done

done:
  %d = call i32 @llvm.amdgcn.mov.dpp.i32(i32 %t, i32 177, i32 15, i32 15, i1 true)
  %w = call i32 @llvm.amdgcn.wqm.i32(i32 %d)
  %wf = bitcast i32 %w to float
  call void @llvm.amdgcn.exp.f32(i32 0, i32 1, float %wf, float poison, float poison, float poison, i1 true, i1 true)
  ret void
}
