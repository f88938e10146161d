; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s

; The wave adds once for all its lanes, and the second time must not count the
; lane that has become a helper.

; LANE: 1 -> 1
; LANE: 0 -> killed
; BUFFER: %sums i32 0 0 -> 2 1
define amdgpu_ps void @main(ptr addrspace(1) inreg %sums, i32 %x) {
  %first = atomicrmw add ptr addrspace(1) %sums, i32 1 monotonic
  %keep = icmp ne i32 %x, 0
  call void @llvm.amdgcn.wqm.demote(i1 %keep)
  %next = getelementptr i32, ptr addrspace(1) %sums, i32 1
  %second = atomicrmw add ptr addrspace(1) %next, i32 1 monotonic
  %quad = call i32 @llvm.amdgcn.wqm.i32(i32 %x)
  call void @llvm.amdgcn.exp.i32(i32 0, i32 1, i32 %quad, i32 0, i32 0, i32 0, i1 true, i1 true)
  ret void
}
