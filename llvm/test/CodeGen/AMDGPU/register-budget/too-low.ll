; RUN: not llc -mtriple=amdgcn -mcpu=gfx900 -verify-machineinstrs -filetype=null < %s 2>&1 | FileCheck %s
; RUN: not llc -mtriple=amdgcn -mcpu=gfx900 -O0 -verify-machineinstrs -filetype=null < %s 2>&1 | FileCheck %s
; RUN: not llc -mtriple=amdgcn -mcpu=gfx900 -global-isel -verify-machineinstrs -filetype=null < %s 2>&1 | FileCheck %s

; A budget that cannot be met is an ordinary error, and the next function is
; still compiled.

; CHECK: error: {{.*}} in function no_such_register {{.*}} budget of 2 VGPRs {{.*}} "amdgpu-num-vgpr"="2"
define amdgpu_kernel void @no_such_register(ptr addrspace(1) %p) "amdgpu-num-vgpr"="2" {
  %v = load volatile <4 x i32>, ptr addrspace(1) %p
  store volatile <4 x i32> %v, ptr addrspace(1) %p
  ret void
}

; CHECK: error: {{.*}} in function too_many_operands {{.*}} budget of 5 VGPRs {{.*}} "amdgpu-num-vgpr"="5"
define amdgpu_ps void @too_many_operands(ptr addrspace(1) %p) "amdgpu-num-vgpr"="5" {
  %v = load volatile <4 x i32>, ptr addrspace(1) %p
  store volatile <4 x i32> %v, ptr addrspace(1) %p
  ret void
}

; CHECK: error: {{.*}} in function scalars {{.*}} "amdgpu-num-sgpr"="16"
define amdgpu_ps void @scalars() "amdgpu-num-sgpr"="16" {
  %v = call <16 x i32> asm sideeffect "; def $0", "=s"()
  call void asm sideeffect "; use $0", "s"(<16 x i32> %v)
  ret void
}

; CHECK: error: {{.*}} in function whole_wave {{.*}} no room for its whole-wave values
define amdgpu_ps float @whole_wave(float %x, float %y) "amdgpu-num-vgpr"="2" {
  %bits = bitcast float %x to i32
  %all = call i32 @llvm.amdgcn.set.inactive.i32(i32 %bits, i32 0)
  %a = bitcast i32 %all to float
  %b = fadd float %a, %a
  %c = call float @llvm.amdgcn.strict.wwm.f32(float %b)
  %d = fadd float %c, %y
  ret float %d
}

; CHECK: error: {{.*}} in function arguments {{.*}} no room for its arguments
define amdgpu_ps i32 @arguments(<8 x i32> inreg %v) "amdgpu-num-sgpr"="8" {
  %last = extractelement <8 x i32> %v, i32 7
  ret i32 %last
}
