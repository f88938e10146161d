; RUN: llvm-wavesim  %s
; RUN: llvm-wavesim -mcpu=gfx700 -llc-arg=-O0 %s
; RUN: llvm-wavesim -llc-arg=-global-isel %s

; Each operation rounds to a half, and a select keeps the bits of a NaN.

; 2048 + 1 is 2048.
; LANE: 0x6800 0x3c00 -> 0
define amdgpu_ps float @round_each(i32 %x, i32 %y) {
  %x16 = trunc i32 %x to i16
  %y16 = trunc i32 %y to i16
  %a = bitcast i16 %x16 to half
  %b = bitcast i16 %y16 to half
  %sum = fadd half %a, %b
  %rest = fsub half %sum, %a
  %r = fpext half %rest to float
  ret float %r
}

; The product is 2049, halfway between two halves, and the addend tips it.
; LANE: 0x4200 0x6156 0x0001 -> 2050.0
define amdgpu_ps float @round_fma_once(i32 %x, i32 %y, i32 %z) {
  %x16 = trunc i32 %x to i16
  %y16 = trunc i32 %y to i16
  %z16 = trunc i32 %z to i16
  %a = bitcast i16 %x16 to half
  %b = bitcast i16 %y16 to half
  %c = bitcast i16 %z16 to half
  %fma = call half @llvm.fma.f16(half %a, half %b, half %c)
  %r = fpext half %fma to float
  ret float %r
}

define amdgpu_cs void @keep_bits(ptr addrspace(1) %p, i32 %x) {
  %a = load half, ptr addrspace(1) %p
  %c = trunc i32 %x to i1
  %r = select i1 %c, half %a, half 0xH7C01
  store half %r, ptr addrspace(1) %p
  ret void
}

; LANE: 0xfc01 0 0 -> 0x7c01
define amdgpu_ps float @sign_of_nan(<3 x i16> %bits) {
  %halves = bitcast <3 x i16> %bits to <3 x half>
  %positive = call <3 x half> @llvm.fabs(<3 x half> %halves)
  %back = bitcast <3 x half> %positive to <3 x i16>
  %first = extractelement <3 x i16> %back, i32 0
  %wide = zext i16 %first to i32
  %result = bitcast i32 %wide to float
  ret float %result
}
