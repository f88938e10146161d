; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1100 -llc-arg=-O0 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-global-isel -llc-arg=-verify-machineinstrs %s

; The kill comes right after the last value that needs helper lanes, so the
; switch to exact mode follows it among the terminators.

; LANE: 2.0 -> 2.0
; LANE: -1.0 -> killed
define amdgpu_ps void @alpha_test(float %x) {
  %alpha = call float @llvm.amdgcn.wqm.f32(float %x)
  %keep = fcmp oge float %alpha, 0.0
  call void @llvm.amdgcn.kill(i1 %keep)
  call void @llvm.amdgcn.exp.f32(i32 0, i32 1, float %alpha, float 0.0, float 0.0, float 0.0, i1 true, i1 true)
  ret void
}

; LANE: 2.0 -> 2.0
; LANE: -1.0 -> -1.0
define amdgpu_ps void @kills_nothing(float %x) {
  %alpha = call float @llvm.amdgcn.wqm.f32(float %x)
  call void @llvm.amdgcn.kill(i1 true)
  call void @llvm.amdgcn.exp.f32(i32 0, i32 1, float %alpha, float 0.0, float 0.0, float 0.0, i1 true, i1 true)
  ret void
}
