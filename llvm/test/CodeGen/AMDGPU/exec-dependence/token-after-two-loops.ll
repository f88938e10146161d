; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-global-isel %s
; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-O0 %s

; The token of an inner loop is used after a break out of both.

target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, i32 %n) convergent {
entry:
  %e = call token @llvm.experimental.convergence.entry()
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr i32, ptr addrspace(1) %out, i32 %id
  br label %outer
outer:
  %i = phi i32 [ 0, %entry ], [ %i1, %outer.latch ]
  %to = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %e) ]
  %c0 = icmp ugt i32 %i, %id
  br i1 %c0, label %done, label %inner
inner:
  %j = phi i32 [ 0, %outer ], [ %j1, %inner.latch ]
  %ti = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %to) ]
  %v = load volatile i32, ptr addrspace(1) %p
  %c1 = icmp eq i32 %v, %j
  br i1 %c1, label %found, label %inner.latch
inner.latch:
  %j1 = add i32 %j, 1
  %c2 = icmp ult i32 %j1, %id
  br i1 %c2, label %inner, label %outer.latch
outer.latch:
  %i1 = add i32 %i, 1
  br label %outer
found:
  %r = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %id) [ "convergencectrl"(token %ti) ]
  store i32 %r, ptr addrspace(1) %p
  br label %done
done:
  ret void
}
