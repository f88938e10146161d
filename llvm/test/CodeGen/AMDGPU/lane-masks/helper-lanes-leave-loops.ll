; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-O0 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1100 -llc-arg=-global-isel -llc-arg=-verify-machineinstrs %s

; Helper lanes get no result from an atomic, and leave a loop that waits for
; one.

define amdgpu_gfx void @work() noinline {
  ret void
}

define amdgpu_ps float @expanded(ptr addrspace(1) %p, i32 %y) {
  %old = atomicrmw fadd ptr addrspace(1) %p, float 1.0 monotonic
  call amdgpu_gfx void @work()
  %neighbour = call i32 @llvm.amdgcn.ds.swizzle(i32 %y, i32 32945)
  %w = call i32 @llvm.amdgcn.wqm.i32(i32 %neighbour)
  %f = uitofp i32 %w to float
  ret float %f
}

define amdgpu_ps float @through_a_flag(ptr addrspace(1) %p, i32 %y) {
entry:
  br label %loop
loop:
  %old = load atomic i32, ptr addrspace(1) %p monotonic, align 4
  %new = add i32 %old, 1
  %r = cmpxchg ptr addrspace(1) %p, i32 %old, i32 %new monotonic monotonic
  %won = extractvalue { i32, i1 } %r, 1
  br i1 %won, label %note, label %latch
note:
  store volatile i32 %new, ptr addrspace(1) %p
  br label %latch
latch:
  %again = phi i1 [ false, %note ], [ true, %loop ]
  br i1 %again, label %loop, label %end
end:
  %neighbour = call i32 @llvm.amdgcn.ds.swizzle(i32 %y, i32 32945)
  %w = call i32 @llvm.amdgcn.wqm.i32(i32 %neighbour)
  %f = uitofp i32 %w to float
  ret float %f
}

define amdgpu_ps float @exit_under_the_result(ptr addrspace(1) %p, i32 %y) {
entry:
  store i32 77, ptr addrspace(1) %p
  br label %loop
loop:
  %old = atomicrmw xchg ptr addrspace(1) %p, i32 77 monotonic
  %won = icmp eq i32 %old, 77
  br i1 %won, label %check, label %loop
check:
  %v = or i32 %y, 1
  %odd = call i32 asm sideeffect "", "=v,0"(i32 %v)
  %never = icmp eq i32 %odd, 0
  br i1 %never, label %loop, label %end
end:
  %neighbour = call i32 @llvm.amdgcn.ds.swizzle(i32 %y, i32 32945)
  %w = call i32 @llvm.amdgcn.wqm.i32(i32 %neighbour)
  %f = uitofp i32 %w to float
  ret float %f
}

; The result decides nothing about the loop, so the helpers stay to its end.
define amdgpu_ps float @counted(ptr addrspace(1) %p, i32 %x) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %sum = phi i32 [ %x, %entry ], [ %y, %latch ]
  %old = atomicrmw xchg ptr addrspace(1) %p, i32 %i monotonic
  %first = icmp eq i32 %old, 0
  br i1 %first, label %note, label %latch
note:
  store volatile i32 5, ptr addrspace(1) %p
  br label %latch
latch:
  %y = mul i32 %sum, 3
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, 3
  br i1 %again, label %loop, label %end
end:
  %neighbour = call i32 @llvm.amdgcn.ds.swizzle(i32 %y, i32 32945)
  %w = call i32 @llvm.amdgcn.wqm.i32(i32 %neighbour)
  %f = uitofp i32 %w to float
  ret float %f
}
