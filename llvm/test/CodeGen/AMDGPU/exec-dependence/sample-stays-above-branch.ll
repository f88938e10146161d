; RUN: llc -mtriple=amdgcn -mcpu=gfx900 -verify-machineinstrs < %s | FileCheck %s
; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-global-isel %s
; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-O0 %s

; A sample takes derivatives from its quad, of which only a part enters the if.

; CHECK-NOT: s_cbranch
; CHECK:     image_sample
; CHECK:     s_cbranch_execz

define amdgpu_ps void @main(<8 x i32> inreg %image, <4 x i32> inreg %sampler, float %x, i32 %c, ptr addrspace(1) %out) {
entry:
  %u = fmul float %x, 3.0
  %texel = call float @llvm.amdgcn.image.sample.1d.f32.f32(i32 1, float %u, <8 x i32> %image, <4 x i32> %sampler, i1 false, i32 0, i32 0)
  %taken = icmp ne i32 %c, 0
  br i1 %taken, label %then, label %end
then:
  store float %texel, ptr addrspace(1) %out
  br label %end
end:
  ret void
}
