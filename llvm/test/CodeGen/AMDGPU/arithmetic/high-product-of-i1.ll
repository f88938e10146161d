; RUN: llvm-wavesim -mcpu=gfx900 -llc-arg=-verify-machineinstrs %s
; RUN: llvm-wavesim -mcpu=gfx1100 -llc-arg=-verify-machineinstrs %s

; There is no instruction for the high half of a product of booleans.

define amdgpu_cs void @mulhs.i1.divergent(i32 %a.w, i32 %b.w, i32 %c.w, ptr addrspace(1) %p) {
  %a = trunc i32 %a.w to i1
  %b = trunc i32 %b.w to i1
  %c = trunc i32 %c.w to i1
  %r.a = sext i1 %a to i2
  %r.b = sext i1 %b to i2
  %r.p = mul i2 %r.a, %r.b
  %r.h = lshr i2 %r.p, 1
  %r = trunc i2 %r.h to i1
  %whole = zext i1 %r to i32
  store i32 %whole, ptr addrspace(1) %p, align 4
  ret void
}

define amdgpu_cs void @mulhs.i1.uniform(i32 inreg %a.w, i32 inreg %b.w, i32 inreg %c.w, ptr addrspace(1) %p) {
  %a = trunc i32 %a.w to i1
  %b = trunc i32 %b.w to i1
  %c = trunc i32 %c.w to i1
  %r.a = sext i1 %a to i2
  %r.b = sext i1 %b to i2
  %r.p = mul i2 %r.a, %r.b
  %r.h = lshr i2 %r.p, 1
  %r = trunc i2 %r.h to i1
  %whole = zext i1 %r to i32
  store i32 %whole, ptr addrspace(1) %p, align 4
  ret void
}

define amdgpu_cs void @mulhu.i1.divergent(i32 %a.w, i32 %b.w, i32 %c.w, ptr addrspace(1) %p) {
  %a = trunc i32 %a.w to i1
  %b = trunc i32 %b.w to i1
  %c = trunc i32 %c.w to i1
  %r.a = zext i1 %a to i2
  %r.b = zext i1 %b to i2
  %r.p = mul i2 %r.a, %r.b
  %r.h = lshr i2 %r.p, 1
  %r = trunc i2 %r.h to i1
  %whole = zext i1 %r to i32
  store i32 %whole, ptr addrspace(1) %p, align 4
  ret void
}
