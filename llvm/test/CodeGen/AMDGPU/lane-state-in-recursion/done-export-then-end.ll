; RUN: llvm-wavesim -stated-only -launches=0 -mcpu=gfx1030 -llc-arg=-verify-machineinstrs %s

; The recursion never returns, so it must make its export itself.

define internal amdgpu_gfx void @rec(float %v, i32 %x, i32 %n, i32 inreg %u) noinline convergent {
  %z = icmp eq i32 %n, 0
  br i1 %z, label %leaf, label %down
down:
  %m = sub i32 %n, 1
  call amdgpu_gfx void @rec(float %v, i32 %x, i32 %m, i32 inreg %u)
  ret void
leaf:
  %c = trunc i32 %x to i1
  call void @llvm.amdgcn.kill(i1 %c)
  call void @llvm.amdgcn.exp.f32(i32 0, i32 1, float %v, float poison, float poison, float poison, i1 true, i1 true)
  call void @llvm.amdgcn.endpgm()
  unreachable
}
; UNIFORM: 0
; LANE: 1.0 1 -> 1.0
; LANE: 2.0 1 -> 2.0
define amdgpu_ps void @main(i32 inreg %u, float %v, i32 %x) {
  call amdgpu_gfx void @rec(float %v, i32 %x, i32 2, i32 inreg %u)
  ret void
}
