; A lane whose result has open bits is printed without it.
; RUN: llvm-wavesim -reference-only %s | FileCheck --match-full-lines %s

; LANE: 31
; LANE: 32
; CHECK:      ; LANE: 31 -> 0x80000000
; CHECK-NEXT: ; LANE: 32
define amdgpu_ps i32 @shift(i32 %n) {
  %r = shl i32 1, %n
  ret i32 %r
}

; LANE: -1
; LANE: 0x7fffffff
; CHECK:      ; LANE: 0xffffffff -> 0
; CHECK-NEXT: ; LANE: 0x7fffffff
define amdgpu_ps i32 @no_signed_wrap(i32 %a) {
  %r = add nsw i32 %a, 1
  ret i32 %r
}

; Undef is open bit by bit. Poison is not, until it is frozen.
; LANE: 0 1
; LANE: 1 1
; LANE: 0 2
; LANE: 0 3
; CHECK:      ; LANE: 0 1 -> 0
; CHECK-NEXT: ; LANE: 1 1
; CHECK-NEXT: ; LANE: 0 2
; CHECK-NEXT: ; LANE: 0 3 -> 0
define amdgpu_ps i32 @masked(i32 %mask, i32 %which) {
  %frozen = freeze i32 poison
  %v = insertelement <4 x i32> <i32 0, i32 undef, i32 poison, i32 0>, i32 %frozen, i32 3
  %e = extractelement <4 x i32> %v, i32 %which
  %r = and i32 %e, %mask
  ret i32 %r
}

; A tie rounds to even. The payload of a NaN is open.
; LANE: 16777216.0 1.0
; LANE: inf -inf
; CHECK:      ; LANE: 0x4b800000 0x3f800000 -> 0x4b800000
; CHECK-NEXT: ; LANE: 0x7f800000 0xff800000
define amdgpu_ps float @sum(float %a, float %b) {
  %r = fadd float %a, %b
  ret float %r
}

; But it is known to be a NaN.
; LANE: inf
; CHECK: ; LANE: 0x7f800000 -> 1
define amdgpu_ps i1 @unordered(float %a) {
  %nan = fsub float %a, %a
  %r = fcmp uno float %nan, 0.0
  ret i1 %r
}

; The result is known where fusing makes no difference.
; LANE: 3.0 -1.0
; LANE: 0x3f800001 -1.0
; LANE: 0x3f800801 -1.0
; CHECK:      ; LANE: 0x40400000 0xbf800000 -> 0x41000000
; CHECK-NEXT: ; LANE: 0x3f800001 0xbf800000 -> 0x34800000
; CHECK-NEXT: ; LANE: 0x3f800801 0xbf800000
define amdgpu_ps float @may_fuse(float %a, float %b) {
  %r = call float @llvm.fmuladd.f32(float %a, float %a, float %b)
  ret float %r
}

; LANE: 6.0 0
; LANE: 6.0 1
; CHECK:      ; LANE: 0x40c00000 0 -> 0x40000000
; CHECK-NEXT: ; LANE: 0x40c00000 1
define amdgpu_ps float @approximate(float %a, i1 %fast) {
  %exact = fdiv float %a, 3.0
  %rough = fdiv afn float %a, 3.0
  %r = select i1 %fast, float %rough, float %exact
  ret float %r
}

; LANE: 0x01000000
; LANE: 0x00800000
; CHECK:      ; LANE: 0x1000000 -> 0x800000
; CHECK-NEXT: ; LANE: 0x800000
define amdgpu_ps float @may_flush(float %a) "denormal-fp-math-f32"="preserve-sign" {
  %r = fmul float %a, 0.5
  ret float %r
}

; LANE: -2.5
; LANE: 3e9
; CHECK:      ; LANE: 0xc0200000 -> 0xfffffffe
; CHECK-NEXT: ; LANE: 0x4f32d05e
define amdgpu_ps i32 @out_of_range(float %a) {
  %r = fptosi float %a to i32
  ret i32 %r
}

; The compiler chooses where an alloca lies.
; LANE: 7
; CHECK: ; LANE: 7
define amdgpu_ps i32 @address(i32 %a) {
  %p = alloca i32, addrspace(5)
  %r = ptrtoint ptr addrspace(5) %p to i32
  ret i32 %r
}

; No store of an i7 leaves 128 in memory.
; LANE: 127
; LANE: 128
; CHECK:      ; LANE: 127 -> 127
; CHECK-NEXT: ; LANE: 128
define amdgpu_ps i7 @padding(i8 %a) {
  %p = alloca i8, addrspace(5)
  store i8 %a, ptr addrspace(5) %p
  %r = load i7, ptr addrspace(5) %p
  ret i7 %r
}
