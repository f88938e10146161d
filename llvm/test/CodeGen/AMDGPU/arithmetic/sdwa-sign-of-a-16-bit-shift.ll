; RUN: llvm-wavesim -mcpu=gfx803 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-verify-machineinstrs %s

; The high half of a 16-bit arithmetic shift is zero, and a 32-bit user reads it.

define amdgpu_cs void @umulo.i16.signed8.divergent(i16 %a, i16 %b, i16 %c, ptr addrspace(1) %p) {
  %a.k = ashr i16 %a, 8
  %b.k = ashr i16 %b, 8
  %r.p = call {i16, i1} @llvm.umul.with.overflow(
  i16 %a.k, i16 %b.k)
  %r.v = extractvalue {i16, i1} %r.p, 0
  %r.o = extractvalue {i16, i1} %r.p, 1
  %r = select i1 %r.o, i16 %c, i16 %r.v
  store i16 %r, ptr addrspace(1) %p, align 4
  ret void
}

define amdgpu_cs void @mulhu.i16.signed8.divergent(i16 %a, i16 %b, i16 %c, ptr addrspace(1) %p) {
  %a.k = ashr i16 %a, 8
  %b.k = ashr i16 %b, 8
  %r.a = zext i16 %a.k to i32
  %r.b = zext i16 %b.k to i32
  %r.p = mul i32 %r.a, %r.b
  %r.h = lshr i32 %r.p, 16
  %r = trunc i32 %r.h to i16
  store i16 %r, ptr addrspace(1) %p, align 4
  ret void
}

define amdgpu_cs void @uaddo.i16.signed8.divergent(i16 %a, i16 %b, i16 %c, ptr addrspace(1) %p) {
  %a.k = ashr i16 %a, 8
  %b.k = ashr i16 %b, 8
  %r.p = call {i16, i1} @llvm.uadd.with.overflow(
  i16 %a.k, i16 %b.k)
  %r.v = extractvalue {i16, i1} %r.p, 0
  %r.o = extractvalue {i16, i1} %r.p, 1
  %r = select i1 %r.o, i16 %c, i16 %r.v
  store i16 %r, ptr addrspace(1) %p, align 4
  ret void
}
