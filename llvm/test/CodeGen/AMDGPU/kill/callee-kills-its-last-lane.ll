; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-global-isel %s
; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-O0 %s

; The lanes that wait in the caller still export.

define amdgpu_gfx void @drop() noinline {
  call void @llvm.amdgcn.kill(i1 false)
  ret void
}

define amdgpu_ps void @main(i32 %x) {
  %odd = trunc i32 %x to i1
  br i1 %odd, label %discard, label %end
discard:
  call amdgpu_gfx void @drop()
  br label %end
end:
  call void @llvm.amdgcn.exp.f32(i32 0, i32 1, float 1.0, float 0.0, float 0.0, float 0.0, i1 true, i1 true)
  ret void
}
