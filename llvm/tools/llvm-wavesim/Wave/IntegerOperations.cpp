//===- IntegerOperations.cpp - Integer and bit operations -----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Entries are named after LLVM's pseudo instructions, whose names, unlike the
/// mnemonics, mean the same on every generation.
///
//===----------------------------------------------------------------------===//

#include "Wave/Operation.h"
#include "llvm/ADT/APInt.h"
#include "llvm/Support/MathExtras.h"
#include <algorithm>

using namespace llvm;
using namespace llvm::wavesim::gcn;

template <typename T> static constexpr unsigned Width = sizeof(T) * 8;
template <typename T> static T shiftLeft(T A, U32 N) {
  return U64(A) << N % Width<T>;
}
template <typename T> static T shiftRight(T A, U32 N) {
  return A >> N % Width<T>;
}
static I64 signed24(U32 A) { return SignExtend64<24>(A); }
static U64 unsigned24(U32 A) { return A & 0xffffff; }
template <typename T> static U32 firstFromTop(T A) {
  return A ? countl_zero(A) : -1;
}

template <typename T> static T extractField(T A, U32 Offset, U32 Size) {
  if (!Size)
    return 0;
  A = shiftRight(A, Offset);
  U32 Spare = Width<T> - std::min(Size, Width<T>);
  return shiftRight(shiftLeft(A, Spare), Spare);
}

/// Sets each group of four bits in which any bit is set.
static U64 wholeQuads(U64 Mask) {
  Mask |= Mask >> 1;
  Mask |= Mask >> 2;
  return (Mask & 0x1111111111111111) * 15;
}

static U32 permuteBytes(U32 High, U32 Low, U32 Selectors) {
  U64 Bytes = Make_64(High, Low);
  U32 Result = 0;
  for (unsigned Shift = 0; Shift != 32; Shift += 8) {
    unsigned Selector = Selectors >> Shift & 255;
    U32 Byte = Selector == 12 ? 0 : 255;
    if (Selector < 8)
      Byte = Bytes >> Selector * 8 & 255;
    else if (Selector < 12)
      Byte = (Bytes >> ((Selector - 8) * 16 + 15) & 1) * 255;
    Result |= Byte << Shift;
  }
  return Result;
}

/// Adds to \p C the products of the \p Bits wide elements of \p A and \p B.
template <typename T, unsigned Bits> static Exact<T> dotProduct(T A, T B, T C) {
  I64 Sum = C;
  for (unsigned At = 0; At != 32; At += Bits)
    Sum += I64(extractField(A, At, Bits)) * extractField(B, At, Bits);
  return Sum;
}

template <unsigned Bits> static Exact<U32> sumDistances(U32 A, U32 B, U32 C) {
  I64 Sum = C;
  for (unsigned At = 0; At != 32; At += Bits)
    Sum += std::abs(I64(extractField(A, At, Bits)) - extractField(B, At, Bits));
  return Sum;
}

template <typename U> static void addScalarBitwise(OperationTable &T) {
  using I = std::make_signed_t<U>;
  const std::string N = std::to_string(Width<U>);
  T.add("S_MOV_B" + N, [](U A) { return A; });
  T.add("S_CMOV_B" + N, [](U A, U Old, bool SCC) { return SCC ? A : Old; });
  T.add("S_CSELECT_B" + N, [](U A, U B, bool SCC) { return SCC ? A : B; });
  T.addTested("S_NOT_B" + N, [](U A) { return ~A; });
  T.addTested("S_AND_B" + N, [](U A, U B) { return A & B; });
  T.addTested("S_OR_B" + N, [](U A, U B) { return A | B; });
  T.addTested("S_XOR_B" + N, [](U A, U B) { return A ^ B; });
  T.addTested("S_ANDN1_B" + N, [](U A, U B) { return ~A & B; });
  T.addTested("S_ANDN2_B" + N, [](U A, U B) { return A & ~B; });
  T.addTested("S_ORN1_B" + N, [](U A, U B) { return ~A | B; });
  T.addTested("S_ORN2_B" + N, [](U A, U B) { return A | ~B; });
  T.addTested("S_NAND_B" + N, [](U A, U B) { return ~(A & B); });
  T.addTested("S_NOR_B" + N, [](U A, U B) { return ~(A | B); });
  T.addTested("S_XNOR_B" + N, [](U A, U B) { return ~(A ^ B); });
  T.addTested("S_WQM_B" + N, [](U A) -> U { return wholeQuads(A); });
  T.addTested("S_QUADMASK_B" + N, [](U A) {
    U Result = 0;
    for (unsigned Quad = 0; A; A >>= 4, ++Quad)
      Result |= U((A & 15) != 0) << Quad;
    return Result;
  });
  T.addTested("S_LSHL_B" + N, shiftLeft<U>);
  T.addTested("S_LSHR_B" + N, shiftRight<U>);
  T.addTested("S_ASHR_I" + N, shiftRight<I>);
  T.addTested("S_BFE_U" + N,
              [](U A, U32 B) { return extractField(A, B, B >> 16 & 127); });
  T.addTested("S_BFE_I" + N,
              [](I A, U32 B) { return extractField(A, B, B >> 16 & 127); });
  T.add("S_BFM_B" + N, [](U32 Size, U32 Offset) {
    return shiftLeft<U>(shiftLeft<U>(1, Size) - 1, Offset);
  });
  T.add("S_BREV_B" + N, [](U A) { return reverseBits(A); });
  T.addTested("S_BCNT0_I32_B" + N, [](U A) { return popcount(~A); });
  T.addTested("S_BCNT1_I32_B" + N, [](U A) { return popcount(A); });
  T.add("S_FF0_I32_B" + N, [](U A) { return ~A ? countr_one(A) : -1; });
  T.add("S_FF1_I32_B" + N, [](U A) { return A ? countr_zero(A) : -1; });
  T.add("S_FLBIT_I32_B" + N, firstFromTop<U>);
  T.add(Width<U> == 32 ? "S_FLBIT_I32" : "S_FLBIT_I32_I64",
        [](I A) { return firstFromTop<U>(A < 0 ? ~A : A); });
  T.add("S_BITSET0_B" + N,
        [](U32 Bit, U Old) { return Old & ~shiftLeft<U>(1, Bit); });
  T.add("S_BITSET1_B" + N,
        [](U32 Bit, U Old) { return Old | shiftLeft<U>(1, Bit); });
  T.add("S_BITCMP0_B" + N,
        [](U A, U32 Bit) -> bool { return ~shiftRight(A, Bit) & 1; });
  T.add("S_BITCMP1_B" + N,
        [](U A, U32 Bit) -> bool { return shiftRight(A, Bit) & 1; });
}

template <unsigned Shift> static U32 shiftAndAdd(U32 A, U32 B, bool &Carry) {
  U64 Sum = (U64(A) << Shift) + B;
  Carry = Hi_32(Sum);
  return Sum;
}

static void addScalarArithmetic(OperationTable &T) {
  T.add("S_ADD_U32", shiftAndAdd<0>);
  T.add("S_LSHL1_ADD_U32", shiftAndAdd<1>);
  T.add("S_LSHL2_ADD_U32", shiftAndAdd<2>);
  T.add("S_LSHL3_ADD_U32", shiftAndAdd<3>);
  T.add("S_LSHL4_ADD_U32", shiftAndAdd<4>);
  T.add("S_SUB_U32", [](U32 A, U32 B, bool &Borrow) {
    Borrow = A < B;
    return A - B;
  });
  T.add("S_ADDC_U32", [](U32 A, U32 B, bool In, bool &Out) -> U32 {
    Out = Hi_32(U64(A) + B + In);
    return A + B + In;
  });
  T.add("S_SUBB_U32", [](U32 A, U32 B, bool In, bool &Out) -> U32 {
    Out = A < U64(B) + In;
    return A - B - In;
  });
  T.add("S_ADD_I32", [](I32 A, I32 B, bool &Overflow) -> U32 {
    Overflow = !isInt<32>(I64(A) + B);
    return I64(A) + B;
  });
  T.add("S_SUB_I32", [](I32 A, I32 B, bool &Overflow) -> U32 {
    Overflow = !isInt<32>(I64(A) - B);
    return I64(A) - B;
  });
  T.add("S_ADDK_I32", [](I16 K, I32 Old, bool &Overflow) -> U32 {
    Overflow = !isInt<32>(I64(Old) + K);
    return I64(Old) + K;
  });
  T.add("S_MOVK_I32", [](I16 K) -> I32 { return K; });
  T.add("S_CMOVK_I32",
        [](I16 K, I32 Old, bool SCC) -> I32 { return SCC ? K : Old; });
  T.add("S_MULK_I32", [](I16 K, U32 Old) -> U32 { return Old * K; });
  T.add("S_MUL_I32", [](U32 A, U32 B) { return A * B; });
  T.add("S_MUL_HI_U32", [](U32 A, U32 B) { return Hi_32(U64(A) * B); });
  T.add("S_MUL_HI_I32", [](I32 A, I32 B) { return Hi_32(I64(A) * B); });
  T.add("S_ADD_U64", [](U64 A, U64 B) { return A + B; });
  T.add("S_SUB_U64", [](U64 A, U64 B) { return A - B; });
  T.add("S_MUL_U64", [](U64 A, U64 B) { return A * B; });
  T.add("S_MIN_I32", [](I32 A, I32 B, bool &C) { return (C = A < B) ? A : B; });
  T.add("S_MIN_U32", [](U32 A, U32 B, bool &C) { return (C = A < B) ? A : B; });
  T.add("S_MAX_I32", [](I32 A, I32 B, bool &C) { return (C = A > B) ? A : B; });
  T.add("S_MAX_U32", [](U32 A, U32 B, bool &C) { return (C = A > B) ? A : B; });
  T.addTested("S_ABS_I32", [](I32 A) -> U32 { return std::abs(I64(A)); });
  T.addTested("S_ABSDIFF_I32",
              [](U32 A, U32 B) -> U32 { return std::abs(I64(I32(A - B))); });
  T.add("S_SEXT_I32_I8", [](U32 A) { return SignExtend32<8>(A); });
  T.add("S_SEXT_I32_I16", [](U32 A) { return SignExtend32<16>(A); });
  T.add("S_PACK_LL_B32_B16", [](U32 A, U32 B) { return U16(A) | B << 16; });
  T.add("S_PACK_HL_B32_B16", [](U32 A, U32 B) { return A >> 16 | B << 16; });
  T.add("S_PACK_LH_B32_B16",
        [](U32 A, U32 B) { return U16(A) | (B & 0xffff0000); });
  T.add("S_PACK_HH_B32_B16",
        [](U32 A, U32 B) { return A >> 16 | (B & 0xffff0000); });
  T.add("S_BITREPLICATE_B64_B32", [](U32 A) {
    U64 Result = 0;
    for (unsigned Bit = 0; Bit != 32; ++Bit)
      Result |= U64(A >> Bit & 1) * 3 << Bit * 2;
    return Result;
  });
}

static void addComparisons(OperationTable &T) {
  // Indexed by the set of relations.
  const char *Vector[] = {"F", "LT", "EQ", "LE", "GT", "NE", "GE", "T"};
  const char *Scalar[] = {"", "LT", "EQ", "LE", "GT", "LG", "GE", ""};
  for (unsigned R = 0; R != 8; ++R) {
    std::string V = std::string("V_CMP_") + Vector[R];
    T.addComparison(V + "_I16", R, relate<I16>);
    T.addComparison(V + "_U16", R, relate<U16>);
    T.addComparison(V + "_I32", R, relate<I32>);
    T.addComparison(V + "_U32", R, relate<U32>);
    T.addComparison(V + "_I64", R, relate<I64>);
    T.addComparison(V + "_U64", R, relate<U64>);
    if (!*Scalar[R])
      continue;
    std::string S = Scalar[R];
    T.addComparison("S_CMP_" + S + "_I32", R, relate<I32>);
    T.addComparison("S_CMP_" + S + "_U32", R, relate<U32>);
    T.addComparison("S_CMP_" + S + "_U64", R, relate<U64>);
    T.addComparison("S_CMPK_" + S + "_I32", R,
                    [](I32 A, I16 K) { return relate<I32>(A, K); });
    T.addComparison("S_CMPK_" + S + "_U32", R,
                    [](U32 A, U16 K) { return relate<U32>(A, K); });
  }
}

template <typename N> static void addVectorArithmetic(OperationTable &T) {
  const std::string S =
      (std::is_signed_v<N> ? "_I" : "_U") + std::to_string(Width<N>);
  T.add("V_ADD" + S, [](N A, N B) -> Exact<N> { return I64(A) + B; });
  T.add("V_SUB" + S, [](N A, N B) -> Exact<N> { return I64(A) - B; });
  T.add("V_SUBREV" + S, [](N A, N B) -> Exact<N> { return I64(B) - A; });
  T.add("V_MIN" + S, [](N A, N B) { return std::min(A, B); });
  T.add("V_MAX" + S, [](N A, N B) { return std::max(A, B); });
  T.add("V_MIN3" + S, [](N A, N B, N C) { return std::min({A, B, C}); });
  T.add("V_MAX3" + S, [](N A, N B, N C) { return std::max({A, B, C}); });
  T.add("V_MED3" + S, [](N A, N B, N C) {
    return std::max(std::min(A, B), std::min(std::max(A, B), C));
  });
  T.add("V_MINMAX" + S,
        [](N A, N B, N C) { return std::max(std::min(A, B), C); });
  T.add("V_MAXMIN" + S,
        [](N A, N B, N C) { return std::min(std::max(A, B), C); });
}

static void addVectorCarries(OperationTable &T) {
  static constexpr auto Add = [](U32 A, U32 B, bool In, bool &Out) {
    Out = Hi_32(U64(A) + B + In);
    return Exact<U32>(I64(A) + B + In);
  };
  static constexpr auto Sub = [](U32 A, U32 B, bool In, bool &Out) {
    Out = A < U64(B) + In;
    return Exact<U32>(I64(A) - B - In);
  };
  T.add("V_ADDC_U32", Add);
  T.add("V_SUBB_U32", Sub);
  T.add("V_SUBBREV_U32",
        [](U32 A, U32 B, bool In, bool &Out) { return Sub(B, A, In, Out); });
  T.add("V_ADD_CO_U32",
        [](U32 A, U32 B, bool &Out) { return Add(A, B, false, Out); });
  T.add("V_SUB_CO_U32",
        [](U32 A, U32 B, bool &Out) { return Sub(A, B, false, Out); });
  T.add("V_SUBREV_CO_U32",
        [](U32 A, U32 B, bool &Out) { return Sub(B, A, false, Out); });
  T.add("V_MAD_U64_U32", [](U32 A, U32 B, U64 C, bool &Out) {
    U64 Sum = U64(A) * B + C;
    Out = Sum < C;
    return Sum;
  });
  T.add("V_MAD_I64_I32", [](I32 A, I32 B, I64 C, bool &Out) {
    APInt Sum = APInt(65, I64(A) * B, true) + APInt(65, C, true);
    Out = Sum.isNegative();
    return Sum.trunc(64).getZExtValue();
  });
}

static void addVectorProducts(OperationTable &T) {
  T.alias("V_MUL_LO_U32", "S_MUL_I32");
  T.alias("V_MUL_LO_I32", "S_MUL_I32");
  T.alias("V_MUL_HI_U32", "S_MUL_HI_U32");
  T.alias("V_MUL_HI_I32", "S_MUL_HI_I32");
  T.add("V_MUL_LO_U16", [](U16 A, U16 B) -> U16 { return U32(A) * B; });
  T.add("V_MUL_U32_U24", [](U32 A, U32 B) -> Exact<U32> {
    return unsigned24(A) * unsigned24(B);
  });
  T.add("V_MUL_I32_I24",
        [](U32 A, U32 B) -> Exact<I32> { return signed24(A) * signed24(B); });
  T.add("V_MUL_HI_U32_U24",
        [](U32 A, U32 B) { return Hi_32(unsigned24(A) * unsigned24(B)); });
  T.add("V_MUL_HI_I32_I24",
        [](U32 A, U32 B) { return Hi_32(signed24(A) * signed24(B)); });
  T.add("V_MAD_U32_U24", [](U32 A, U32 B, U32 C) -> Exact<U32> {
    return unsigned24(A) * unsigned24(B) + C;
  });
  T.add("V_MAD_I32_I24", [](U32 A, U32 B, I32 C) -> Exact<I32> {
    return signed24(A) * signed24(B) + C;
  });
  T.add("V_MAD_U16",
        [](U16 A, U16 B, U16 C) -> Exact<U16> { return I64(A) * B + C; });
  T.add("V_MAD_I16",
        [](I16 A, I16 B, I16 C) -> Exact<I16> { return I64(A) * B + C; });
  T.add("V_MAD_U32_U16",
        [](U16 A, U16 B, U32 C) -> Exact<U32> { return I64(A) * B + C; });
  T.add("V_MAD_I32_I16",
        [](I16 A, I16 B, I32 C) -> Exact<I32> { return I64(A) * B + C; });
  T.add("V_DOT2_U32_U16", dotProduct<U32, 16>);
  T.add("V_DOT2_I32_I16", dotProduct<I32, 16>);
  T.add("V_DOT4_U32_U8", dotProduct<U32, 8>);
  T.add("V_DOT4_I32_I8", dotProduct<I32, 8>);
  T.add("V_DOT8_U32_U4", dotProduct<U32, 4>);
  T.add("V_DOT8_I32_I4", dotProduct<I32, 4>);
  T.alias("V_DOT4C_I32_I8", "V_DOT4_I32_I8");
  T.alias("V_DOT4_I32_IU8", "V_DOT4_I32_I8");
  T.alias("V_DOT8_I32_IU4", "V_DOT8_I32_I4");
  T.add("V_SAD_U8", sumDistances<8>);
  T.add("V_SAD_U16", sumDistances<16>);
  T.add("V_SAD_U32", sumDistances<32>);
}

template <typename U> static void addVectorBitwise(OperationTable &T) {
  using I = std::make_signed_t<U>;
  using Count = std::conditional_t<Width<U> == 16, U16, U32>;
  const std::string N = std::to_string(Width<U>);
  T.add("V_MOV_B" + N, [](U A) { return A; });
  T.add("V_CNDMASK_B" + N, [](U A, U B, bool Mask) { return Mask ? B : A; });
  T.add("V_NOT_B" + N, [](U A) -> U { return ~A; });
  T.add("V_AND_B" + N, [](U A, U B) -> U { return A & B; });
  T.add("V_OR_B" + N, [](U A, U B) -> U { return A | B; });
  T.add("V_XOR_B" + N, [](U A, U B) -> U { return A ^ B; });
  T.add("V_LSHL_B" + N, shiftLeft<U>);
  T.add("V_LSHR_B" + N, shiftRight<U>);
  T.add("V_ASHR_I" + N, shiftRight<I>);
  T.add("V_LSHLREV_B" + N, [](Count By, U A) { return shiftLeft(A, By); });
  T.add("V_LSHRREV_B" + N, [](Count By, U A) { return shiftRight(A, By); });
  T.add("V_ASHRREV_I" + N, [](Count By, I A) { return shiftRight(A, By); });
}

static void addVectorBitFields(OperationTable &T) {
  T.alias("V_BFM_B32", "S_BFM_B32");
  T.alias("V_BFREV_B32", "S_BREV_B32");
  T.alias("V_FFBH_U32", "S_FLBIT_I32_B32");
  T.alias("V_FFBH_I32", "S_FLBIT_I32");
  T.alias("V_FFBL_B32", "S_FF1_I32_B32");
  T.alias("V_ACCVGPR_READ_B32", "V_MOV_B32");
  T.alias("V_ACCVGPR_WRITE_B32", "V_MOV_B32");
  T.alias("V_ACCVGPR_MOV_B32", "V_MOV_B32");
  T.add("V_XNOR_B32", [](U32 A, U32 B) { return ~(A ^ B); });
  T.add("V_BCNT_U32_B32", [](U32 A, U32 B) { return popcount(A) + B; });
  T.add("V_MBCNT_LO_U32_B32", [](U32 A, U32 B, U32 Lane) {
    return popcount(A & maskTrailingOnes<U64>(Lane)) + B;
  });
  T.add("V_MBCNT_HI_U32_B32", [](U32 A, U32 B, U32 Lane) {
    return popcount(A & Hi_32(maskTrailingOnes<U64>(Lane))) + B;
  });
  T.add("V_BFE_U32",
        [](U32 A, U32 At, U32 Size) { return extractField(A, At, Size & 31); });
  T.add("V_BFE_I32",
        [](I32 A, U32 At, U32 Size) { return extractField(A, At, Size & 31); });
  T.add("V_BFI_B32", [](U32 M, U32 A, U32 B) { return (M & A) | (~M & B); });
  T.add("V_ALIGNBIT_B32",
        [](U32 A, U32 B, U32 N) { return Lo_32(Make_64(A, B) >> N % 32); });
  T.add("V_ALIGNBYTE_B32",
        [](U32 A, U32 B, U32 N) { return Lo_32(Make_64(A, B) >> N % 4 * 8); });
  T.add("V_PERM_B32", permuteBytes);
  T.add("V_ADD3_U32", [](U32 A, U32 B, U32 C) { return A + B + C; });
  T.add("V_OR3_B32", [](U32 A, U32 B, U32 C) { return A | B | C; });
  T.add("V_XOR3_B32", [](U32 A, U32 B, U32 C) { return A ^ B ^ C; });
  T.add("V_AND_OR_B32", [](U32 A, U32 B, U32 C) { return (A & B) | C; });
  T.add("V_XAD_U32", [](U32 A, U32 B, U32 C) { return (A ^ B) + C; });
  T.add("V_LSHL_OR_B32",
        [](U32 A, U32 N, U32 C) { return shiftLeft(A, N) | C; });
  T.add("V_LSHL_ADD_U32",
        [](U32 A, U32 N, U32 C) { return shiftLeft(A, N) + C; });
  T.add("V_LSHL_ADD_U64",
        [](U64 A, U32 N, U64 C) { return shiftLeft(A, N & 7) + C; });
  T.add("V_ADD_LSHL_U32",
        [](U32 A, U32 B, U32 N) { return shiftLeft(A + B, N); });
  T.add("V_CVT_U32_U16", [](U16 A) -> U32 { return A; });
  T.add("V_CVT_I32_I16", [](I16 A) -> I32 { return A; });
  T.add("V_CVT_PK_U16_U32", [](U32 A, U32 B) {
    return std::min<U32>(A, UINT16_MAX) | std::min<U32>(B, UINT16_MAX) << 16;
  });
  T.add("V_CVT_PK_I16_I32", [](I32 A, I32 B) {
    return U16(std::clamp(A, INT16_MIN, INT16_MAX)) |
           U32(std::clamp(B, INT16_MIN, INT16_MAX)) << 16;
  });
}

/// The operands are the value in memory, the data and the value to compare.
template <typename U> static void addAtomics(OperationTable &T) {
  using I = std::make_signed_t<U>;
  const char *S = Width<U> == 64 ? "_X2" : "";
  auto Add = [&](const char *Name, auto Fn) {
    T.add(Twine("ATOMIC_") + Name + S, Fn);
  };
  Add("SWAP", [](U, U A) { return A; });
  Add("CMPSWAP", [](U M, U A, U Wanted) { return M == Wanted ? A : M; });
  Add("ADD", [](U M, U A) { return M + A; });
  Add("SUB", [](U M, U A) { return M - A; });
  Add("RSUB", [](U M, U A) { return A - M; });
  Add("AND", [](U M, U A) { return M & A; });
  Add("OR", [](U M, U A) { return M | A; });
  Add("XOR", [](U M, U A) { return M ^ A; });
  Add("SMIN", [](I M, I A) { return std::min(M, A); });
  Add("SMAX", [](I M, I A) { return std::max(M, A); });
  Add("UMIN", [](U M, U A) { return std::min(M, A); });
  Add("UMAX", [](U M, U A) { return std::max(M, A); });
  Add("INC", [](U M, U A) -> U { return M >= A ? 0 : M + 1; });
  Add("DEC", [](U M, U A) -> U { return !M || M > A ? A : M - 1; });
}

void wavesim::gcn::addIntegerOperations(OperationTable &T) {
  addScalarBitwise<U32>(T);
  addScalarBitwise<U64>(T);
  addScalarArithmetic(T);
  addComparisons(T);
  addVectorArithmetic<U16>(T);
  addVectorArithmetic<I16>(T);
  addVectorArithmetic<U32>(T);
  addVectorArithmetic<I32>(T);
  addVectorCarries(T);
  // Some encodings of gfx10 and later have no pseudo but under their mnemonic.
  for (const char *Type : {"_U16", "_I16", "_U32", "_I32"})
    for (const char *Name : {"V_ADD", "V_SUB", "V_SUBREV"})
      T.alias(Twine(Name) + "_NC" + Type, Twine(Name) + Type);
  T.alias("V_ADD_CO_CI_U32", "V_ADDC_U32");
  T.alias("V_SUB_CO_CI_U32", "V_SUBB_U32");
  T.alias("V_SUBREV_CO_CI_U32", "V_SUBBREV_U32");
  addVectorProducts(T);
  addVectorBitwise<U16>(T);
  addVectorBitwise<U32>(T);
  addVectorBitwise<U64>(T);
  addVectorBitFields(T);
  addAtomics<U32>(T);
  addAtomics<U64>(T);
}
