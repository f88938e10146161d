; RUN: llvm-wavesim  %s
; RUN: llvm-wavesim -mcpu=gfx900 %s
; RUN: llvm-wavesim -mcpu=gfx1100 -llc-arg=-O0 %s

; An element that is out of range must leave the others alone.

define amdgpu_cs void @bytes(<4 x float> %v, ptr addrspace(1) %p) {
  %r = fptoui <4 x float> %v to <4 x i8>
  store <4 x i8> %r, ptr addrspace(1) %p
  ret void
}

define amdgpu_cs void @shorts(float %x, ptr addrspace(1) %p) {
  %v = insertelement <2 x float> <float 0.0, float 5.0>, float %x, i32 0
  %r = fptoui <2 x float> %v to <2 x i16>
  store <2 x i16> %r, ptr addrspace(1) %p
  ret void
}

define amdgpu_cs void @scalar(ptr addrspace(1) %p, float %a, i32 %y) {
  %r = fptoui float %a to i8
  %t = trunc i32 %y to i8
  %v0 = insertelement <4 x i8> zeroinitializer, i8 %r, i32 0
  %v = insertelement <4 x i8> %v0, i8 %t, i32 1
  store <4 x i8> %v, ptr addrspace(1) %p
  ret void
}
