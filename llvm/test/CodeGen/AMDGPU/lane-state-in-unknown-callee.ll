; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-verify-machineinstrs -llc-arg=-O0 %s
; RUN: llvm-wavesim -mcpu=gfx1100 -llc-arg=-verify-machineinstrs -llc-arg=-global-isel %s

; These callees cannot simply be inlined. They must not end the wave while lanes
; wait, and helper lanes must not store in them.

target triple = "amdgcn-amd-amdpal"

define internal amdgpu_gfx float @discard_odd(i32 %x) noinline {
  %odd = trunc i32 %x to i1
  %even = xor i1 %odd, true
  call void @llvm.amdgcn.kill(i1 %even)
  ret float 1.0
}

define internal amdgpu_gfx float @two(i32 %x) noinline {
  ret float 2.0
}

; LANE: 1 -> killed
; LANE: 3 -> killed
; LANE: 9 -> 2.0
define amdgpu_ps void @through_pointer(i32 %x) {
  %small = icmp ult i32 %x, 8
  %f = select i1 %small, ptr @discard_odd, ptr @two
  %r = call amdgpu_gfx float %f(i32 %x)
  call void @llvm.amdgcn.exp.f32(i32 0, i32 1, float %r, float poison, float poison, float poison, i1 true, i1 true)
  ret void
}

define internal amdgpu_gfx i32 @descend(i32 %n, i32 %x, ptr addrspace(1) %p) noinline {
entry:
  %last = icmp eq i32 %n, 0
  br i1 %last, label %bottom, label %deeper
deeper:
  %m = sub i32 %n, 1
  %below = call amdgpu_gfx i32 @descend(i32 %m, i32 %x, ptr addrspace(1) %p)
  %sum = add i32 %below, %n
  store i32 %sum, ptr addrspace(1) %p
  ret i32 %sum
bottom:
  %lives = icmp ne i32 %x, 1
  call void @llvm.amdgcn.kill(i1 %lives)
  %stays = icmp ne i32 %x, 2
  call void @llvm.amdgcn.wqm.demote(i1 %stays)
  ret i32 %x
}

define amdgpu_ps void @recursive(i32 %x, i32 %y, ptr addrspace(1) %p) {
entry:
  %c = trunc i32 %y to i1
  %helped = call i32 @llvm.amdgcn.wqm.i32(i32 %x)
  br i1 %c, label %call, label %join
call:
  %n = and i32 %y, 2
  %below = call amdgpu_gfx i32 @descend(i32 %n, i32 %helped, ptr addrspace(1) %p)
  br label %join
join:
  %v = phi i32 [ 7, %entry ], [ %below, %call ]
  %w = call i32 @llvm.amdgcn.wqm.i32(i32 %v)
  call void @llvm.amdgcn.exp.i32(i32 0, i32 1, i32 %w, i32 poison, i32 poison, i32 poison, i1 true, i1 true)
  ret void
}
