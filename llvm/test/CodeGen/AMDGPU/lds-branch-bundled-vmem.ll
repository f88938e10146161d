; RUN: llvm-wavesim -mcpu=gfx1010 -mattr=+wavefrontsize64 -llc-arg=-O3 %s

; All the samples end up in one bundle.

target triple = "amdgcn--"

define amdgpu_ps void @main(<8 x i32> inreg %image, <4 x i32> inreg %sampler, i32 inreg %u0, i32 inreg %u1, i32 inreg %u2, i32 %x0, i32 %x1, i32 %x2) {
entry:
  %v2 = call i32 @llvm.amdgcn.ds.swizzle(i32 0, i32 0)
  %v3 = call i32 @llvm.amdgcn.wqm.i32(i32 %v2)
  %v8 = and i32 %u1, 2
  %c9 = icmp eq i32 %v8, 0
  br i1 %c9, label %b2, label %b4
b2:
  %v11 = and i32 %v3, 3
  %c12 = icmp ne i32 %v11, 0
  br label %b4
b4:
  %bu0.0 = phi i1 [ %c12, %b2 ], [ false, %entry ]
  %v37 = and i32 %x1, 255
  %v38 = uitofp i32 %v37 to float
  %v39 = fmul float %v38, 3.906250e-03
  %v40 = and i32 %x0, 255
  %v41 = uitofp i32 %v40 to float
  %v42 = fmul float %v41, 3.906250e-03
  %v43 = call float @llvm.amdgcn.image.sample.2d.f32.f32(i32 8, float %v39, float %v42, <8 x i32> %image, <4 x i32> zeroinitializer, i1 false, i32 0, i32 0)
  %c44 = fcmp olt float %v43, 0.000000e+00
  %v46 = zext i1 %c44 to i32
  %v55 = mul i32 %v46, 5
  %v63 = call float @llvm.amdgcn.image.sample.2d.f32.f32(i32 4, float 0.000000e+00, float 0.000000e+00, <8 x i32> %image, <4 x i32> zeroinitializer, i1 false, i32 0, i32 0)
  %v64 = bitcast float %v63 to i32
  %v67 = select i1 %bu0.0, i32 2, i32 0
  %v73 = mul i32 %v67, 3
  %v75 = mul i32 %v64, 3
  call void @llvm.amdgcn.exp.i32(i32 0, i32 0, i32 %v73, i32 %v75, i32 %v55, i32 0, i1 false, i1 false)
  ret void
}
