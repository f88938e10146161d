; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-global-isel -llc-arg=-global-isel-abort=0 -llc-arg=-verify-machineinstrs %s

; SelectionDAG's code breaks the constant bus limit until SIFixSGPRCopies.

define amdgpu_cs void @shl.i65.divergent(<2 x i64> %a.v, <2 x i64> %b.v, <2 x i64> %c.v, ptr addrspace(1) %p) {
  %a.w = bitcast <2 x i64> %a.v to i128
  %a = trunc i128 %a.w to i65
  %b.w = bitcast <2 x i64> %b.v to i128
  %b = trunc i128 %b.w to i65
  %c.w = bitcast <2 x i64> %c.v to i128
  %c = trunc i128 %c.w to i65
  %r.s = urem i65 %b, 65
  %r = shl i65 %a, %r.s
  %whole = zext i65 %r to i96
  store i96 %whole, ptr addrspace(1) %p, align 4
  ret void
}
