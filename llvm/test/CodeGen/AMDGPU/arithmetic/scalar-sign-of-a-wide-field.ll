; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-verify-machineinstrs -llc-arg=-global-isel %s
; RUN: llvm-wavesim -mcpu=gfx1100 -llc-arg=-verify-machineinstrs -llc-arg=-O0 -llc-arg=-global-isel %s

; The sign of these types lies in the high half.

define amdgpu_cs void @sext.i33.i64.uniform(i64 inreg %a.w, i64 inreg %b.w, i64 inreg %c.w, ptr addrspace(1) %p) {
  %a = trunc i64 %a.w to i33
  %b = trunc i64 %b.w to i33
  %c = trunc i64 %c.w to i33
  %r = sext i33 %a to i64
  store i64 %r, ptr addrspace(1) %p, align 4
  ret void
}

define amdgpu_cs void @sext.i48.i64.uniform(i64 inreg %a.w, i64 inreg %b.w, i64 inreg %c.w, ptr addrspace(1) %p) {
  %a = trunc i64 %a.w to i48
  %b = trunc i64 %b.w to i48
  %c = trunc i64 %c.w to i48
  %r = sext i48 %a to i64
  store i64 %r, ptr addrspace(1) %p, align 4
  ret void
}

define amdgpu_cs void @smin.i48.uniform(i64 inreg %a.w, i64 inreg %b.w, i64 inreg %c.w, ptr addrspace(1) %p) {
  %a = trunc i64 %a.w to i48
  %b = trunc i64 %b.w to i48
  %c = trunc i64 %c.w to i48
  %r = call i48 @llvm.smin(i48 %a, i48 %b)
  store i48 %r, ptr addrspace(1) %p, align 4
  ret void
}
