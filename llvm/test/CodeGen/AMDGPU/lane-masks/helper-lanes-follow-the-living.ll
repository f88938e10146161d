; RUN: llvm-wavesim -mcpu=gfx1030 -launches=8 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-O0 -launches=8 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1100 -llc-arg=-global-isel -launches=8 -llc-arg=-verify-machineinstrs %s

; Helper lanes stay in a loop while living lanes need them, and no longer, by
; whatever way the result of an atomic gets to its exit.

; BUFFER: %p i32 0 0 0 0
; LANE: 0 -> 4
; LANE: 1 -> killed
; LANE: 2 -> 6
; LANE: 3 -> 7
define amdgpu_ps void @main(ptr addrspace(1) inreg %p, i32 %y) {
entry:
  %k = icmp ne i32 %y, 1
  call void @llvm.amdgcn.wqm.demote(i1 %k)
  %q = getelementptr i32, ptr addrspace(1) %p, i32 %y
  br label %l
l:
  %i = phi i32 [0,%entry],[%n,%j]
  %acc = phi i32 [%y,%entry],[%acc2,%j]
  %r = atomicrmw xchg ptr addrspace(1) %q, i32 5 monotonic
  %c = icmp eq i32 %r, 123456
  br i1 %c, label %end, label %j
j:
  %nb = call i32 @llvm.amdgcn.ds.swizzle(i32 %acc, i32 32945)
  %w = call i32 @llvm.amdgcn.wqm.i32(i32 %nb)
  %acc2 = add i32 %w, 1
  %n = add i32 %i, 1
  %a = icmp ult i32 %i, 3
  br i1 %a, label %l, label %end
end:
  %v = phi i32 [0,%l],[%acc2,%j]
  call void @llvm.amdgcn.exp.i32(i32 0, i32 1, i32 %v, i32 0, i32 0, i32 0, i1 true, i1 true)
  ret void
}

; LANE: 1
; LANE: 2 -> killed
; LANE: 1
; LANE: 1
define amdgpu_ps float @ballotloop(ptr addrspace(1) %p, i32 %y) {
entry:
  %kk = icmp ne i32 %y, 2
  call void @llvm.amdgcn.wqm.demote(i1 %kk)
  store i32 0, ptr addrspace(1) %p
  br label %l
l:
  %r = atomicrmw or ptr addrspace(1) %p, i32 77 monotonic
  %t = icmp ne i32 %r, 77
  %u = call i64 @llvm.amdgcn.ballot.i64(i1 %t)
  %a = icmp ne i64 %u, 0
  br i1 %a, label %l, label %end
end:
  %nb = call i32 @llvm.amdgcn.ds.swizzle(i32 %y, i32 32945)
  %w = call i32 @llvm.amdgcn.wqm.i32(i32 %nb)
  %f = bitcast i32 %w to float
  ret float %f
}

; LANE: 1
; LANE: 2 -> killed
; LANE: 1
; LANE: 1
define amdgpu_ps float @waitload(ptr addrspace(1) %p, i32 %y) {
entry:
  %kk = icmp ne i32 %y, 2
  call void @llvm.amdgcn.wqm.demote(i1 %kk)
  br label %l
l:
  %r = atomicrmw xchg ptr addrspace(1) %p, i32 77 monotonic
  %v = load volatile i32, ptr addrspace(1) %p
  %a = icmp ne i32 %v, 77
  br i1 %a, label %l, label %end
end:
  %nb = call i32 @llvm.amdgcn.ds.swizzle(i32 %y, i32 32945)
  %w = call i32 @llvm.amdgcn.wqm.i32(i32 %nb)
  %f = bitcast i32 %w to float
  ret float %f
}

; LANE: 1
; LANE: 2 -> killed
; LANE: 1
; LANE: 1
define amdgpu_ps float @queue(ptr addrspace(1) inreg %p, i32 %y) {
entry:
  %kk = icmp ne i32 %y, 2
  call void @llvm.amdgcn.wqm.demote(i1 %kk)
  store i32 0, ptr addrspace(1) %p
  br label %l
l:
  %r = atomicrmw or ptr addrspace(1) %p, i32 1 syncscope("agent") monotonic
  %a = icmp eq i32 %r, 1
  br i1 %a, label %end, label %l
end:
  %nb = call i32 @llvm.amdgcn.ds.swizzle(i32 %y, i32 32945)
  %w = call i32 @llvm.amdgcn.wqm.i32(i32 %nb)
  %f = bitcast i32 %w to float
  ret float %f
}

; LANE: 1
; LANE: 2 -> killed
; LANE: 1
; LANE: 1
define amdgpu_ps float @rflloop(ptr addrspace(1) %p, i32 %y) {
entry:
  %kk = icmp ne i32 %y, 2
  call void @llvm.amdgcn.wqm.demote(i1 %kk)
  store i32 0, ptr addrspace(1) %p
  %b = and i32 %y, 1
  %c = icmp eq i32 %b, 0
  br i1 %c, label %l, label %end
l:
  %r = atomicrmw or ptr addrspace(1) %p, i32 77 monotonic
  %u = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %r)
  %a = icmp ne i32 %u, 77
  br i1 %a, label %l, label %end
end:
  %nb = call i32 @llvm.amdgcn.ds.swizzle(i32 %y, i32 32945)
  %w = call i32 @llvm.amdgcn.wqm.i32(i32 %nb)
  %f = bitcast i32 %w to float
  ret float %f
}

define amdgpu_ps float @viamem(ptr addrspace(1) %p, i32 %y) {
entry:
  %slot = alloca i32, addrspace(5)
  %o = load i32, ptr addrspace(1) %p
  br label %l
l:
  %e = phi i32 [%o,%entry],[%g2,%l]
  %n = add i32 %e, 3
  %r = cmpxchg ptr addrspace(1) %p, i32 %e, i32 %n monotonic monotonic
  %g = extractvalue {i32,i1} %r, 0
  store volatile i32 %g, ptr addrspace(5) %slot
  %g2 = load volatile i32, ptr addrspace(5) %slot
  %s = icmp eq i32 %g2, %e
  br i1 %s, label %end, label %l
end:
  %nb = call i32 @llvm.amdgcn.ds.swizzle(i32 %y, i32 32945)
  %w = call i32 @llvm.amdgcn.wqm.i32(i32 %nb)
  %f = bitcast i32 %w to float
  ret float %f
}
