; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-global-isel %s
; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-O0 %s

; The side that exports and then discards runs ahead of the done export.

define amdgpu_ps void @main(i32 %x, float %z) {
entry:
  %c = icmp eq i32 %x, 0
  br i1 %c, label %discard, label %draw
discard:
  call void @llvm.amdgcn.exp.f32(i32 8, i32 1, float %z, float 0.0, float 0.0, float 0.0, i1 false, i1 false)
  call void @llvm.amdgcn.kill(i1 false)
  unreachable
draw:
  call void @llvm.amdgcn.exp.f32(i32 0, i32 1, float 1.0, float 0.0, float 0.0, float 0.0, i1 true, i1 true)
  ret void
}
