; RUN: llvm-wavesim -stated-only -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s

; Helper lanes have no result of the first atomic, whatever the second is on.

; BUFFER: %ctr i32 0
; LANE: 1.0 -> 1.0
define amdgpu_ps void @main(ptr addrspace(1) inreg %ctr, ptr inreg %other, float %x) {
entry:
  br label %loop

loop:
  %t = atomicrmw add ptr addrspace(1) %ctr, i32 1 monotonic, align 4
  %again = icmp ne i32 %t, 3
  br i1 %again, label %loop, label %done

done:
  %d = call float @llvm.amdgcn.wqm.f32(float %x)
  %e = fmul float %d, %d
  %w = call float @llvm.amdgcn.wqm.f32(float %e)
  %z = atomicrmw or ptr %other, i32 1 monotonic, align 4
  call void @llvm.amdgcn.exp.f32(i32 0, i32 1, float %w, float poison, float poison, float poison, i1 true, i1 true)
  ret void
}
