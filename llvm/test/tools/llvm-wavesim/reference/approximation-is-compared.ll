; The result of an approximating instruction is compared.
; RUN: llvm-wavesim -mcpu=gfx1030 %s
; RUN: llc -mcpu=gfx1030 %s -o - | sed s/v_rcp_f32/v_floor_f32/ | not llvm-wavesim -mcpu=gfx1030 -asm=- %s | FileCheck %s
; CHECK: verdict: wrong

target triple = "amdgcn-mesa-mesa3d"

define amdgpu_ps void @main(float %x) {
  %r = call float @llvm.amdgcn.rcp.f32(float %x)
  call void @llvm.amdgcn.exp.f32(i32 0, i32 1, float %r, float poison, float poison, float poison, i1 true, i1 true)
  ret void
}
