; The reference on integers, vectors and aggregates. The results are worked out
; by hand.
; RUN: llvm-wavesim -reference-only %s

; LANE: -7 2 -> 0x7ffffffc -3 1 -1 -28 0x3ffffffe -2
; LANE: 100 7 -> 14 14 2 2 12800 0 0
define amdgpu_ps [7 x i32] @divide_and_shift(i32 %a, i32 %b) {
  %udiv = udiv i32 %a, %b
  %sdiv = sdiv i32 %a, %b
  %urem = urem i32 %a, %b
  %srem = srem i32 %a, %b
  %shl = shl i32 %a, %b
  %lshr = lshr i32 %a, %b
  %ashr = ashr i32 %a, %b
  %r0 = insertvalue [7 x i32] poison, i32 %udiv, 0
  %r1 = insertvalue [7 x i32] %r0, i32 %sdiv, 1
  %r2 = insertvalue [7 x i32] %r1, i32 %urem, 2
  %r3 = insertvalue [7 x i32] %r2, i32 %srem, 3
  %r4 = insertvalue [7 x i32] %r3, i32 %shl, 4
  %r5 = insertvalue [7 x i32] %r4, i32 %lshr, 5
  %r6 = insertvalue [7 x i32] %r5, i32 %ashr, 6
  ret [7 x i32] %r6
}

; LANE: 0x80000000 0x80000000 -> 0x40000000
; LANE: -1 -1 -> 0xfffffffe
define amdgpu_ps i32 @wide(i32 %a, i32 %b) {
  %x = zext i32 %a to i128
  %y = zext i32 %b to i128
  %up = shl i128 %x, 64
  %product = mul i128 %up, %y
  %high = lshr i128 %product, 96
  %r = trunc i128 %high to i32
  ret i32 %r
}

; LANE: 0x04030201 1 -> 0x01020904
; LANE: 0x04030201 3 -> 0x09020304
define amdgpu_ps i32 @vector(i32 %a, i32 %index) {
  %bytes = bitcast i32 %a to <4 x i8>
  %reversed = shufflevector <4 x i8> poison, <4 x i8> %bytes, <4 x i32> <i32 7, i32 6, i32 5, i32 4>
  %changed = insertelement <4 x i8> %reversed, i8 9, i32 %index
  %r = bitcast <4 x i8> %changed to i32
  ret i32 %r
}

; LANE: 1 5 2 7 -> 10
define amdgpu_ps i32 @mask_of_vector(<4 x i32> %v) {
  %big = icmp ugt <4 x i32> %v, <i32 3, i32 3, i32 3, i32 3>
  %bits = bitcast <4 x i1> %big to i4
  %r = zext i4 %bits to i32
  ret i32 %r
}

; LANE: 1 2 3 4 5 -> 4 5
define amdgpu_ps <2 x i32> @nested({ i32, [2 x <2 x i32>] } %s) {
  %r = extractvalue { i32, [2 x <2 x i32>] } %s, 1, 1
  ret <2 x i32> %r
}

; These go through the constant folder.
; LANE: 0xf0000001 0x10000000 -> 1 1
; LANE: 3 4 -> 7 0
define amdgpu_ps { i32, i1 } @carry(i32 %a, i32 %b) {
  %r = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %a, i32 %b)
  ret { i32, i1 } %r
}

; LANE: 0x12345678 8 -> 0x34567812 0x56
define amdgpu_ps <2 x i32> @fields(i32 %a, i32 %n) {
  %rotated = call i32 @llvm.fshl.i32(i32 %a, i32 %a, i32 %n)
  %field = call i32 @llvm.amdgcn.ubfe.i32(i32 %a, i32 %n, i32 8)
  %r0 = insertelement <2 x i32> poison, i32 %rotated, i32 0
  %r1 = insertelement <2 x i32> %r0, i32 %field, i32 1
  ret <2 x i32> %r1
}

; The phis of a block change at once.
; LANE: 0 -> 1
; LANE: 1 -> 2
; LANE: 2 -> 1
define amdgpu_ps i32 @swap(i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %a = phi i32 [ 1, %entry ], [ %b, %loop ]
  %b = phi i32 [ 2, %entry ], [ %a, %loop ]
  %next = add i32 %i, 1
  %again = icmp ult i32 %i, %n
  br i1 %again, label %loop, label %exit
exit:
  ret i32 %a
}

define internal i32 @factorial(i32 %n) {
  %last = icmp ule i32 %n, 1
  br i1 %last, label %one, label %more
one:
  ret i32 1
more:
  %less = sub i32 %n, 1
  %rest = call i32 @factorial(i32 %less)
  %r = mul i32 %rest, %n
  ret i32 %r
}

define internal i32 @negate(i32 %n) {
  %r = sub i32 0, %n
  ret i32 %r
}

; LANE: 5 1 -> 120
; LANE: 3 1 -> 6
; LANE: 3 0 -> -3
define amdgpu_ps i32 @calls(i32 %n, i1 %which) {
  %callee = select i1 %which, ptr @factorial, ptr @negate
  %r = call i32 %callee(i32 %n)
  ret i32 %r
}
