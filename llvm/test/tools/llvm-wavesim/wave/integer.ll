; Compiled integer code agrees with the IR, in the vector and the scalar unit.

; DEFINE: %{sim} = llvm-wavesim %s -launches=6
; RUN: %{sim} -march=amdgcn
; RUN: %{sim} -mcpu=gfx803
; RUN: %{sim} -mcpu=gfx900
; RUN: %{sim} -mcpu=gfx1030 -mattr=+wavefrontsize64
; RUN: %{sim} -mcpu=gfx1100
; RUN: %{sim} -mcpu=gfx1200
; RUN: %{sim} -mcpu=gfx908
; RUN: %{sim} -mcpu=gfx90a
; RUN: %{sim} -mcpu=gfx942

define amdgpu_ps <4 x float> @words(i32 %a, i32 %b, i32 inreg %u, i32 inreg %v) {
  %n = and i32 %b, 31
  %un = and i32 %v, 31
  %d = or i32 %n, 2
  %ud = or i32 %un, 2
  %v0 = sdiv i32 %a, %d
  %v1 = urem i32 %b, %ud
  %v2 = call i32 @llvm.fshl.i32(i32 %a, i32 %u, i32 %b)
  %v3 = call i32 @llvm.ctlz.i32(i32 %a, i1 false)
  %v4 = call i32 @llvm.cttz.i32(i32 %b, i1 false)
  %v5 = call i32 @llvm.bswap.i32(i32 %v2)
  %v6 = call i32 @llvm.sadd.sat.i32(i32 %a, i32 %b)
  %v7 = call i32 @llvm.usub.sat.i32(i32 %a, i32 %u)
  %v8 = call i32 @llvm.bitreverse.i32(i32 %v7)
  %s0 = udiv i32 %u, %ud
  %s1 = ashr i32 %u, %un
  %s2 = call i32 @llvm.abs.i32(i32 %v, i1 false)
  %s3 = call i32 @llvm.ctpop.i32(i32 %u)
  %s4 = call i32 @llvm.smin.i32(i32 %s1, i32 %s2)
  %s5 = mul i32 %s0, %s3
  %s6 = xor i32 %s4, %s5
  %x0 = add i32 %v0, %v1
  %x1 = shl i32 %v3, 8
  %x2 = or i32 %x1, %v4
  %x3 = xor i32 %x2, %v5
  %x4 = call i32 @llvm.umax.i32(i32 %v6, i32 %v8)
  %x5 = sub i32 %s6, %v6
  %r0 = insertelement <4 x i32> poison, i32 %x0, i32 0
  %r1 = insertelement <4 x i32> %r0, i32 %x3, i32 1
  %r2 = insertelement <4 x i32> %r1, i32 %x4, i32 2
  %r3 = insertelement <4 x i32> %r2, i32 %x5, i32 3
  %r = bitcast <4 x i32> %r3 to <4 x float>
  ret <4 x float> %r
}

define amdgpu_ps <2 x float> @doublewords(i64 %a, i64 %b, i64 inreg %u) {
  %n = and i64 %b, 63
  %d = or i64 %b, 1
  %un = lshr i64 %u, 58
  %v0 = udiv i64 %a, %d
  %v1 = mul i64 %a, %b
  %v2 = ashr i64 %a, %n
  %v3 = shl i64 %u, %n
  %v4 = call i64 @llvm.smax.i64(i64 %v1, i64 %v2)
  %s0 = mul i64 %u, %u
  %s1 = shl i64 %s0, %un
  %s2 = call i64 @llvm.ctpop.i64(i64 %s1)
  %s3 = sub i64 %s1, %s2
  %x0 = add i64 %v0, %v4
  %x1 = sub i64 %x0, %v3
  %x2 = xor i64 %x1, %s3
  %r = bitcast i64 %x2 to <2 x float>
  ret <2 x float> %r
}

; SDWA and 16-bit instructions.
define amdgpu_ps float @bytes(i32 %a, i32 %b) {
  %va = bitcast i32 %a to <4 x i8>
  %vb = bitcast i32 %b to <4 x i8>
  %sum = add <4 x i8> %va, %vb
  %min = call <4 x i8> @llvm.smin.v4i8(<4 x i8> %sum, <4 x i8> %vb)
  %mix = shufflevector <4 x i8> %min, <4 x i8> %va, <4 x i32> <i32 3, i32 5, i32 0, i32 2>
  %mul = mul <4 x i8> %mix, %sum
  %r = bitcast <4 x i8> %mul to float
  ret float %r
}

define amdgpu_ps float @packed(<2 x i16> %a, <2 x i16> %b, <2 x i16> inreg %u) {
  %swapped = shufflevector <2 x i16> %b, <2 x i16> poison, <2 x i32> <i32 1, i32 0>
  %n = and <2 x i16> %b, <i16 15, i16 15>
  %v0 = sub <2 x i16> %a, %swapped
  %v1 = mul <2 x i16> %v0, %u
  %v2 = ashr <2 x i16> %v1, %n
  %v3 = call <2 x i16> @llvm.uadd.sat.v2i16(<2 x i16> %v2, <2 x i16> %a)
  %v4 = add <2 x i16> %v3, <i16 -3, i16 -3>
  %less = icmp slt <2 x i16> %a, %b
  %v5 = select <2 x i1> %less, <2 x i16> %v4, <2 x i16> %v0
  %r = bitcast <2 x i16> %v5 to float
  ret float %r
}

; m0-relative moves, or the index mode.
define amdgpu_ps float @indexed(<16 x float> inreg %table, i32 inreg %i, float %x, i32 %j) {
  %wi = and i32 %i, 15
  %rj = and i32 %j, 15
  %new = insertelement <16 x float> %table, float %x, i32 %wi
  %r = extractelement <16 x float> %new, i32 %rj
  ret float %r
}
