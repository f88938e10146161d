; Compiled floating-point code agrees with the IR, bit for bit.

; DEFINE: %{sim} = llvm-wavesim %s -launches=6
; gfx6 computes halves as floats, and does not round between operations.
; RUN: %{sim} -march=amdgcn -function=singles -function=doubles
; RUN: %{sim} -mcpu=gfx900
; RUN: %{sim} -mcpu=gfx1030
; RUN: %{sim} -mcpu=gfx1100 -mattr=+wavefrontsize64
; RUN: %{sim} -mcpu=gfx1200
; RUN: %{sim} -mcpu=gfx908
; RUN: %{sim} -mcpu=gfx90a
; RUN: %{sim} -mcpu=gfx942

define amdgpu_ps {float, float, float, float} @singles(float %a, float %b, float inreg %u, i32 %i) {
  %abs = call float @llvm.fabs.f32(float %a)
  %neg = fneg float %b
  %v0 = call float @llvm.fma.f32(float %abs, float %neg, float %u)
  %v1 = fdiv float %a, %b
  %s0 = fmul float %u, 2.5
  %f = sitofp i32 %i to float
  %v2 = fsub float %f, %s0
  %v3 = call float @llvm.floor.f32(float %v2)
  %less = fcmp ult float %a, %u
  %v4 = select i1 %less, float %v3, float %neg
  %v5 = call i32 @llvm.fptosi.sat.i32.f32(float %a)
  %v6 = bitcast i32 %v5 to float
  %r0 = insertvalue {float, float, float, float} poison, float %v0, 0
  %r1 = insertvalue {float, float, float, float} %r0, float %v1, 1
  %r2 = insertvalue {float, float, float, float} %r1, float %v4, 2
  %r3 = insertvalue {float, float, float, float} %r2, float %v6, 3
  ret {float, float, float, float} %r3
}

define amdgpu_ps <2 x float> @doubles(double %a, float %b, i32 %i) {
  %wide = fpext float %b to double
  %f = uitofp i32 %i to double
  %v0 = fmul double %a, 10.0
  %v1 = fadd double %v0, %wide
  %v2 = fdiv double %v1, %f
  %v3 = call double @llvm.maxnum.f64(double %v2, double 3.0)
  %r = bitcast double %v3 to <2 x float>
  ret <2 x float> %r
}

define amdgpu_ps float @halves(i32 %a, float %b) {
  %pair = bitcast i32 %a to <2 x half>
  %square = fmul <2 x half> %pair, %pair
  %high = extractelement <2 x half> %square, i32 1
  %low = extractelement <2 x half> %pair, i32 0
  %narrow = fptrunc float %b to half
  %v0 = fsub half %high, %narrow
  %less = fcmp olt half %v0, %low
  %v1 = select i1 %less, half %v0, half %low
  %r = fpext half %v1 to float
  ret float %r
}
