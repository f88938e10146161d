; RUN: llvm-wavesim -mcpu=gfx1030 -launches=0 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-global-isel -launches=0 -llc-arg=-verify-machineinstrs %s

; A pointer is dereferenceable only in a lane that has loaded it.

; RUN: llvm-wavesim -mcpu=gfx1030 -launches=0 %s

; BUFFER: %table i32 7
; LANE: 0 -> 0
; LANE: 1 -> killed
define amdgpu_ps void @main(ptr addrspace(4) inreg %table, ptr addrspace(1) inreg %slot, i32 %x) {
entry:
  store ptr addrspace(4) %table, ptr addrspace(1) %slot
  %c = icmp ne i32 %x, 0
  br i1 %c, label %then, label %end

then:
  %keep = icmp ugt i32 %x, 1
  call void @llvm.amdgcn.kill(i1 %keep)
  %p = load volatile ptr addrspace(4), ptr addrspace(1) %slot, !dereferenceable !0
  %v = load i32, ptr addrspace(4) %p
  br label %end

end:
  %r = phi i32 [ 0, %entry ], [ %v, %then ]
  %f = bitcast i32 %r to float
  call void @llvm.amdgcn.exp.f32(i32 0, i32 1, float %f, float poison, float poison, float poison, i1 true, i1 true)
  ret void
}
!0 = !{i64 4}
