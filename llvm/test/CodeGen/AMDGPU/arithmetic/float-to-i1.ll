; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1100 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-verify-machineinstrs -llc-arg=-global-isel %s

; A conversion to i1 truncates: 1.5 is true.

define amdgpu_cs void @fptoui.half.i1.divergent(i16 %a.i, i16 %b.i, i16 %c.i, ptr addrspace(1) %p) {
    %a = bitcast i16 %a.i to half
    %b = bitcast i16 %b.i to half
    %c = bitcast i16 %c.i to half
  %r = fptoui half %a to i1
  %whole = zext i1 %r to i32
  store i32 %whole, ptr addrspace(1) %p, align 4
  ret void
}

define amdgpu_cs void @fptoui.float.i1.divergent(float %a, float %b, float %c, ptr addrspace(1) %p) {
  %r = fptoui float %a to i1
  %whole = zext i1 %r to i32
  store i32 %whole, ptr addrspace(1) %p, align 4
  ret void
}

define amdgpu_cs void @fptoui.double.i1.divergent(double %a, double %b, double %c, ptr addrspace(1) %p) {
  %r = fptoui double %a to i1
  %whole = zext i1 %r to i32
  store i32 %whole, ptr addrspace(1) %p, align 4
  ret void
}

define amdgpu_cs void @fptosi.half.i1.divergent(i16 %a.i, i16 %b.i, i16 %c.i, ptr addrspace(1) %p) {
    %a = bitcast i16 %a.i to half
    %b = bitcast i16 %b.i to half
    %c = bitcast i16 %c.i to half
  %r = fptosi half %a to i1
  %whole = zext i1 %r to i32
  store i32 %whole, ptr addrspace(1) %p, align 4
  ret void
}

define amdgpu_cs void @fptosi.float.i1.divergent(float %a, float %b, float %c, ptr addrspace(1) %p) {
  %r = fptosi float %a to i1
  %whole = zext i1 %r to i32
  store i32 %whole, ptr addrspace(1) %p, align 4
  ret void
}

define amdgpu_cs void @fptosi.double.i1.divergent(double %a, double %b, double %c, ptr addrspace(1) %p) {
  %r = fptosi double %a to i1
  %whole = zext i1 %r to i32
  store i32 %whole, ptr addrspace(1) %p, align 4
  ret void
}
