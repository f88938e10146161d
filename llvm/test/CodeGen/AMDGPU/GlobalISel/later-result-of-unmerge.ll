; RUN: llvm-wavesim -mcpu=gfx1030 -llc-arg=-global-isel -llc-arg=-verify-machineinstrs %s

; The operands are not in the first dword of their vectors.

; BUFFER: %p i16 0x3c00 0x4000 0x4200 0x4400 -> 0 0x40a0 * *
; UNIFORM: 1.0
; LANE:
define amdgpu_kernel void @mix(ptr addrspace(1) %p, float %b) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %q = getelementptr <4 x half>, ptr addrspace(1) %p, i32 %id
  %v = load <4 x half>, ptr addrspace(1) %q
  %h = extractelement <4 x half> %v, i32 3
  %g = extractelement <4 x half> %v, i32 0
  %a = fpext half %h to float
  %c = fpext half %g to float
  %r = call float @llvm.fma.f32(float %a, float %b, float %c)
  store float %r, ptr addrspace(1) %q
  ret void
}

; BUFFER: %p i32 0x3e800000 0x3f400000 -> 0x3f000000 *
; LANE:
define amdgpu_kernel void @clamp(ptr addrspace(1) %p) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %q = getelementptr <2 x float>, ptr addrspace(1) %p, i32 %id
  %v = load <2 x float>, ptr addrspace(1) %q
  %x = extractelement <2 x float> %v, i32 0
  %y = extractelement <2 x float> %v, i32 1
  %m = call float @llvm.amdgcn.fmed3.f32(float %y, float 1.0, float 0.0)
  %r = fsub float %m, %x
  store float %r, ptr addrspace(1) %q
  ret void
}
