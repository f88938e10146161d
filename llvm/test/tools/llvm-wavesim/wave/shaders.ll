; Shaders and callable functions find their arguments and their stack.

; DEFINE: %{sim} = llvm-wavesim %s -launches=6
; RUN: %{sim} -march=amdgcn
; RUN: %{sim} -mcpu=gfx900 -llc-arg=-O0
; RUN: %{sim} -mcpu=gfx900 -mattr=+enable-flat-scratch
; RUN: %{sim} -mcpu=gfx900 -mtriple=amdgcn-mesa-mesa3d
; RUN: %{sim} -mcpu=gfx1030 -mtriple=amdgcn-amd-amdpal
; RUN: %{sim} -mcpu=gfx1030 -mattr=+enable-flat-scratch,+wavefrontsize64
; RUN: %{sim} -mcpu=gfx1100
; RUN: %{sim} -mcpu=gfx1200

; An input that is not used has no register.
define amdgpu_ps float @skipped(<2 x float> %unused, float %a, float %also.unused, float %b) {
  %r = fsub float %a, %b
  ret float %r
}

; With no interpolated input, two registers are set aside for one.
define amdgpu_ps float @forced(i32 %0, i32 %1, i32 %2, i32 %3, i32 %4, i32 %5, i32 %6, float %a) {
  ret float %a
}

define amdgpu_ps {i32, float} @scalar_result(i32 inreg %u, float %x) {
  %v = add i32 %u, 1
  %r0 = insertvalue {i32, float} poison, i32 %v, 0
  %r1 = insertvalue {i32, float} %r0, float %x, 1
  ret {i32, float} %r1
}

define amdgpu_cs float @stack(i32 inreg %u, i32 %i, float %x) {
  %array = alloca [8 x float], addrspace(5)
  %index = and i32 %i, 7
  %cell = getelementptr float, ptr addrspace(5) %array, i32 %index
  store volatile float %x, ptr addrspace(5) %cell
  %r = load volatile float, ptr addrspace(5) %cell
  ret float %r
}

define i64 @callable(i8 signext %a, i16 %b, i64 %c) {
  %cell = alloca i64, addrspace(5)
  store volatile i64 %c, ptr addrspace(5) %cell
  %back = load volatile i64, ptr addrspace(5) %cell
  %x = sext i8 %a to i64
  %y = zext i16 %b to i64
  %xy = add i64 %x, %y
  %r = xor i64 %xy, %back
  ret i64 %r
}

; Helper lanes compute in whole-quad mode, and neither store nor export.
define amdgpu_ps void @whole_quads(i32 %x, i32 %y, ptr addrspace(1) inreg %count) {
  %sum = add i32 %x, %y
  %wide = call i32 @llvm.amdgcn.wqm.i32(i32 %sum)
  %keep = icmp ugt i32 %x, %y
  %old = atomicrmw add ptr addrspace(1) %count, i32 1 monotonic
  call void @llvm.amdgcn.wqm.demote(i1 %keep)
  call void @llvm.amdgcn.exp.i32(i32 0, i32 5, i32 %wide, i32 poison, i32 %y, i32 poison, i1 true, i1 true)
  ret void
}
