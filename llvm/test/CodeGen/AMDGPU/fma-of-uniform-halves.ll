; RUN: llvm-wavesim -mcpu=gfx1200 -llc-arg=-verify-machineinstrs %s

; The select moves the scalar fma to the vector unit, where its addend is tied to
; the result.

define amdgpu_cs void @main(i16 inreg %a.i, i16 inreg %b.i, i16 inreg %c.i, ptr addrspace(1) %p) {
  %a = bitcast i16 %a.i to half
  %b = bitcast i16 %b.i to half
  %c = bitcast i16 %c.i to half
  %i.c = fcmp ugt half %a, %b
  %i = select i1 %i.c, half %a, half %b
  %r = call half @llvm.fma(half %i, half %c, half %a)
  store half %r, ptr addrspace(1) %p, align 4
  ret void
}
