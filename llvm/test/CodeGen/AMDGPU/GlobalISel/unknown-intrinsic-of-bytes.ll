; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-global-isel -llc-arg=-global-isel-abort=0 %s

; GlobalISel has no rule for this intrinsic, and must hand it to SelectionDAG.

define amdgpu_cs void @saturate(<4 x float> %v, ptr addrspace(1) %p) {
  %r = call <4 x i8> @llvm.fptoui.sat.v4i8.v4f32(<4 x float> %v)
  store <4 x i8> %r, ptr addrspace(1) %p
  ret void
}
