; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1200 -llc-arg=-O0 %s

; The amount counts modulo 65, and there is no library to divide 128 bits.

define amdgpu_cs void @fshl.i65.divergent(<2 x i64> %a.v, <2 x i64> %b.v, <2 x i64> %c.v, ptr addrspace(1) %p) {
  %a.w = bitcast <2 x i64> %a.v to i128
  %a = trunc i128 %a.w to i65
  %b.w = bitcast <2 x i64> %b.v to i128
  %b = trunc i128 %b.w to i65
  %c.w = bitcast <2 x i64> %c.v to i128
  %c = trunc i128 %c.w to i65
  %r = call i65 @llvm.fshl(i65 %a, i65 %b, i65 %c)
  %whole = zext i65 %r to i96
  store i96 %whole, ptr addrspace(1) %p, align 4
  ret void
}

define amdgpu_cs void @fshr.i65.uniform(<2 x i64> inreg %a.v, <2 x i64> inreg %b.v, <2 x i64> inreg %c.v, ptr addrspace(1) %p) {
  %a.w = bitcast <2 x i64> %a.v to i128
  %a = trunc i128 %a.w to i65
  %b.w = bitcast <2 x i64> %b.v to i128
  %b = trunc i128 %b.w to i65
  %c.w = bitcast <2 x i64> %c.v to i128
  %c = trunc i128 %c.w to i65
  %r = call i65 @llvm.fshr(i65 %a, i65 %b, i65 %c)
  %whole = zext i65 %r to i96
  store i96 %whole, ptr addrspace(1) %p, align 4
  ret void
}
