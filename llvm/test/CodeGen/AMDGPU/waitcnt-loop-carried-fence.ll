; RUN: llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx1030 -verify-machineinstrs < %s | FileCheck %s
; RUN: llvm-wavesim -mcpu=gfx1030 %s
; RUN: llvm-wavesim -mcpu=gfx1200 %s

; Nothing is pending at the release fence in the first round. In later rounds the
; LDS store of the round before is.

; CHECK-LABEL: relay:
; CHECK:       ; %step
; CHECK:       s_waitcnt {{.*}}lgkmcnt(0)
; CHECK:       s_barrier

@tile = addrspace(3) global [256 x i32] poison

define amdgpu_kernel void @relay() "amdgpu-flat-work-group-size"="128,128" {
top:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  br label %step
step:
  %i = phi i32 [ 0, %top ], [ %i.up, %step ]
  %slot = phi i32 [ %lane, %top ], [ %slot.next, %step ]
  %peer.slot = xor i32 %slot, 64
  %slot.next = xor i32 %slot, 128
  %peer = getelementptr i32, ptr addrspace(3) @tile, i32 %peer.slot
  %mine = getelementptr i32, ptr addrspace(3) @tile, i32 %slot.next
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %got = load i32, ptr addrspace(3) %peer
  store i32 %got, ptr addrspace(3) %mine
  %i.up = add i32 %i, 1
  %more = icmp ult i32 %i.up, 10
  br i1 %more, label %step, label %out
out:
  ret void
}
