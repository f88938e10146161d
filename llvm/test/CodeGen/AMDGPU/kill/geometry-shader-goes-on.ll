; RUN: llvm-wavesim -mcpu=gfx1100 -llc-arg=-global-isel -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-O0 -llc-arg=-verify-machineinstrs %s

; A geometry shader whose lanes are all dead gets to its end without a hang or a
; fault.

define amdgpu_gs void @inner_loop(i32 inreg %u, i32 %x, ptr addrspace(1) %p) {
entry:
  %keep = trunc i32 %u to i1
  call void @llvm.amdgcn.kill(i1 %keep)
  %n = and i32 %x, 3
  br label %outer
outer:
  %i = phi i32 [ 0, %entry ], [ %i.next, %latch ]
  br label %inner
inner:
  %t = phi float [ 0.0, %outer ], [ %t.next, %inner ]
  store volatile float %t, ptr addrspace(1) %p
  %t.next = fadd float %t, 1.0
  %stop = fcmp ogt float %t.next, 2.0
  br i1 %stop, label %latch, label %inner
latch:
  %i.next = add i32 %i, 1
  %again = icmp ult i32 %i, %n
  br i1 %again, label %outer, label %end
end:
  ret void
}

; UNIFORM: 100000000
; LANE: 0 -> killed
define amdgpu_gs void @scalar_load(ptr addrspace(4) inreg %table, i32 inreg %i, ptr addrspace(1) %out, i32 %x) {
  %keep = icmp ult i32 %i, 16
  call void @llvm.amdgcn.kill(i1 %keep)
  %late = alloca i32, addrspace(5)
  %p = getelementptr i32, ptr addrspace(4) %table, i32 %i
  %v = load i32, ptr addrspace(4) %p
  store volatile i32 %v, ptr addrspace(5) %late
  store i32 %v, ptr addrspace(1) %out
  ret void
}

define amdgpu_gs void @dead_end(i32 inreg %u, ptr addrspace(1) %out) {
entry:
  %stop = trunc i32 %u to i1
  br i1 %stop, label %dead, label %end
dead:
  call void @llvm.amdgcn.kill(i1 false)
  call void @llvm.trap()
  unreachable
end:
  store i32 1, ptr addrspace(1) %out
  ret void
}
