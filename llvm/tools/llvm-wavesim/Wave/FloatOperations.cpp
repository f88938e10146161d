//===- FloatOperations.cpp - Floating-point operations --------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Results are the host's IEEE results, rounded to nearest. What the hardware
/// approximates, such as reciprocals and roots, is as exact as the host makes
/// it: that is among the results which the code around it has to allow for.
///
//===----------------------------------------------------------------------===//

#include "Models/Functions.h"
#include "Wave/Operation.h"
#include "llvm/Support/MathExtras.h"
#include <algorithm>
#include <cmath>
#include <limits>

using namespace llvm;
using namespace llvm::wavesim;
using namespace llvm::wavesim::gcn;

/// The host type in which to compute a result of type F.
template <typename F>
using Host = std::conditional_t<std::is_same_v<F, float>, float, double>;

template <typename F> static constexpr unsigned Width = Coding<F>::Type.Bits;
template <typename F> static std::string suffix() {
  return "_F" + std::to_string(Width<F>);
}

template <typename F> static Host<F> smallestNormal() {
  return Width<F> == 16 ? 0x1p-14 : std::numeric_limits<Host<F>>::min();
}

/// Rounds \p A to F and flushes it to zero if it is denormal.
template <typename F> static Host<F> flush(Host<F> A) {
  if (Width<F> == 16)
    A = Half::fromBits(Half(A).toBits());
  return std::fabs(A) < smallestNormal<F>() ? std::copysign(0, A) : A;
}

template <typename F> static F minNumber(F A, F B) {
  return std::isnan(A) || B < A || (A == B && std::signbit(B)) ? B : A;
}
template <typename F> static F maxNumber(F A, F B) {
  return std::isnan(A) || B > A || (A == B && std::signbit(A)) ? B : A;
}
template <typename F> static F minimum(F A, F B) {
  return std::isnan(A) || std::isnan(B) ? F(NAN) : minNumber(A, B);
}
template <typename F> static F maximum(F A, F B) {
  return std::isnan(A) || std::isnan(B) ? F(NAN) : maxNumber(A, B);
}

/// Converts toward zero, saturating. A NaN gives zero.
template <typename N> static N toInteger(double A) {
  return std::isnan(A) ? 0
                       : N(std::clamp<double>(A, std::numeric_limits<N>::min(),
                                              std::numeric_limits<N>::max()));
}

static U32 toHalfTowardZero(float A) {
  U16 Bits = Half(A).toBits();
  return Bits - (std::fabs(Half::fromBits(Bits)) > std::fabs(A));
}

static float legacyProduct(float A, float B) {
  return A == 0 || B == 0 ? 0 : A * B;
}

/// Tests the bits of a float, since a conversion would quiet a NaN.
template <typename U, unsigned FractionBits>
static bool isInClass(U Bits, U32 Classes) {
  constexpr unsigned SignBit = sizeof(U) * 8 - 1;
  U64 Fraction = Bits & maskTrailingOnes<U64>(FractionBits);
  U64 Exponent = (Bits & maskTrailingOnes<U64>(SignBit)) >> FractionBits;
  bool Special = Exponent == maskTrailingOnes<U64>(SignBit - FractionBits);
  if (Special && Fraction)
    return Classes >> (Fraction >> (FractionBits - 1)) & 1;
  // Zero, denormal, normal and infinite lie either side of bits 5 and 6.
  unsigned Rank = Exponent ? 2 + Special : Fraction != 0;
  return Classes >> (Bits >> SignBit ? 5 - Rank : 6 + Rank) & 1;
}

template <typename F> static void addArithmetic(OperationTable &T) {
  using H = Host<F>;
  const std::string S = suffix<F>();
  T.add("V_ADD" + S, [](F A, F B) -> F { return A + B; });
  T.add("V_SUB" + S, [](F A, F B) -> F { return A - B; });
  T.add("V_SUBREV" + S, [](F A, F B) -> F { return B - A; });
  T.add("V_MUL" + S, [](F A, F B) -> F { return A * B; });
  T.add("V_FMA" + S,
        [](F A, F B, F C) -> F { return std::fma(H(A), H(B), H(C)); });
  T.add("V_MAD" + S, [](F A, F B, F C) -> F {
    return flush<F>(flush<F>(flush<F>(A) * flush<F>(B)) + flush<F>(C));
  });
  for (const char *Form : {"V_FMAC", "V_FMAAK", "V_FMAMK"})
    T.alias(Form + S, "V_FMA" + S);
  for (const char *Form : {"V_MAC", "V_MADAK", "V_MADMK"})
    T.alias(Form + S, "V_MAD" + S);

  T.add("V_TRUNC" + S, [](F A) -> F { return std::trunc(H(A)); });
  T.add("V_FLOOR" + S, [](F A) -> F { return std::floor(H(A)); });
  T.add("V_CEIL" + S, [](F A) -> F { return std::ceil(H(A)); });
  T.add("V_RNDNE" + S, [](F A) -> F { return std::nearbyint(H(A)); });
  T.add("V_FRACT" + S, [](F A) -> F {
    H BelowOne = Width<F> == 16 ? 1 - 0x1p-11 : std::nextafter(H(1), H(0));
    return std::min<H>(A - std::floor(H(A)), BelowOne);
  });
  T.add("V_RCP" + S, [](F A) -> F { return 1 / H(A); });
  T.add("V_SQRT" + S, [](F A) -> F { return std::sqrt(H(A)); });
  T.add("V_RSQ" + S, [](F A) -> F { return 1 / std::sqrt(double(A)); });

  T.add("V_EXP" + S, [](F A) -> F { return std::exp2(double(A)); });
  T.add("V_LOG" + S, [](F A) -> F { return std::log2(double(A)); });
  T.add("V_SIN" + S, [](F A) -> F { return sinOfTurns(A); });
  T.add("V_COS" + S, [](F A) -> F { return cosOfTurns(A); });

  using Exponent = std::conditional_t<Width<F> == 16, I16, I32>;
  T.add("V_LDEXP" + S,
        [](F A, Exponent N) -> F { return std::ldexp(H(A), N); });
  T.add("V_FREXP_MANT" + S, [](F A) -> F {
    int Ignored;
    return std::frexp(H(A), &Ignored);
  });
  T.add((Width<F> == 16 ? "V_FREXP_EXP_I16" : "V_FREXP_EXP_I32") + S,
        [](F A) -> Exponent {
          return A == 0 || !std::isfinite(H(A)) ? 0 : std::ilogb(H(A)) + 1;
        });
}

template <typename F> static void addSelection(OperationTable &T) {
  const std::string S = suffix<F>();
  T.add("V_MIN" + S, minNumber<F>);
  T.add("V_MAX" + S, maxNumber<F>);
  T.add("V_MINIMUM" + S, minimum<F>);
  T.add("V_MAXIMUM" + S, maximum<F>);
  T.add("V_MIN3" + S,
        [](F A, F B, F C) { return minNumber(minNumber(A, B), C); });
  T.add("V_MAX3" + S,
        [](F A, F B, F C) { return maxNumber(maxNumber(A, B), C); });
  T.add("V_MINMAX" + S,
        [](F A, F B, F C) { return maxNumber(minNumber(A, B), C); });
  T.add("V_MAXMIN" + S,
        [](F A, F B, F C) { return minNumber(maxNumber(A, B), C); });
  T.add("V_MINIMUM3" + S,
        [](F A, F B, F C) { return minimum(minimum(A, B), C); });
  T.add("V_MAXIMUM3" + S,
        [](F A, F B, F C) { return maximum(maximum(A, B), C); });
  T.add("V_MINIMUMMAXIMUM" + S,
        [](F A, F B, F C) { return maximum(minimum(A, B), C); });
  T.add("V_MAXIMUMMINIMUM" + S,
        [](F A, F B, F C) { return minimum(maximum(A, B), C); });
  T.add("V_MED3" + S, [](F A, F B, F C) {
    if (std::isnan(A) || std::isnan(B) || std::isnan(C))
      return minNumber(minNumber(A, B), C);
    return maxNumber(minNumber(A, B), minNumber(maxNumber(A, B), C));
  });

  for (const char *Name :
       {"V_MIN", "V_MAX", "V_MIN3", "V_MAX3", "V_MED3", "V_MINMAX", "V_MAXMIN"})
    T.alias(Twine(Name) + "_NUM" + S, Name + S);

  // Indexed by the set of relations.
  const char *Names[] = {"F", "LT",  "EQ",  "LE",  "GT",  "LG",  "GE",  "O",
                         "U", "NGE", "NLG", "NGT", "NLE", "NEQ", "NLT", "TRU"};
  for (unsigned R = 0; R != std::size(Names); ++R) {
    T.addComparison(Twine("V_CMP_") + Names[R] + S, R, relate<F>);
    T.addComparison(Twine("S_CMP_") + Names[R] + S, R, relate<F>);
  }
}

/// Division is a fixed sequence: scale, refine a reciprocal, fix up. Near the
/// ends of the exponent range, where the hardware would scale, nothing is
/// scaled here and the last step divides by itself.
template <typename F> static void addDivision(OperationTable &T) {
  using H = Host<F>;
  const std::string S = suffix<F>();
  T.add("V_DIV_SCALE" + S, [](F A, F, F, bool &Scaled) {
    Scaled = false;
    return A;
  });
  T.add("V_DIV_FMAS" + S, [](F A, F B, F C, bool Scaled) -> F {
    return std::ldexp(std::fma(H(A), H(B), H(C)), Scaled ? Width<F> : 0);
  });
  T.add("V_DIV_FIXUP" + S, [](F Quotient, F Divisor, F Dividend) -> F {
    auto IsTame = [](H A) {
      return std::isnormal(A) && std::abs(std::ilogb(A)) < 40;
    };
    H Direct = H(Dividend) / H(Divisor);
    return IsTame(Divisor) && IsTame(Dividend)
               ? std::copysign(H(Quotient), Direct)
               : Direct;
  });
}

static void addConversions(OperationTable &T) {
  T.add("V_CVT_F32_I32", [](I32 A) -> float { return A; });
  T.add("V_CVT_F32_U32", [](U32 A) -> float { return A; });
  T.add("V_CVT_F64_I32", [](I32 A) -> double { return A; });
  T.add("V_CVT_F64_U32", [](U32 A) -> double { return A; });
  T.add("V_CVT_F16_I16", [](I16 A) -> Half { return A; });
  T.add("V_CVT_F16_U16", [](U16 A) -> Half { return A; });
  T.add("V_CVT_I32_F32", [](float A) { return toInteger<I32>(A); });
  T.add("V_CVT_U32_F32", [](float A) { return toInteger<U32>(A); });
  T.add("V_CVT_I32_F64", toInteger<I32>);
  T.add("V_CVT_U32_F64", toInteger<U32>);
  T.add("V_CVT_I16_F16", [](Half A) { return toInteger<I16>(A); });
  T.add("V_CVT_U16_F16", [](Half A) { return toInteger<U16>(A); });
  T.add("V_CVT_FLR_I32_F32",
        [](float A) { return toInteger<I32>(std::floor(A)); });
  T.add("V_CVT_RPI_I32_F32",
        [](float A) { return toInteger<I32>(std::floor(A + 0.5F)); });
  T.add("V_CVT_F32_F64", [](double A) -> float { return A; });
  T.add("V_CVT_F64_F32", [](float A) -> double { return A; });
  T.add("V_CVT_F16_F32", [](float A) -> Half { return A; });
  T.add("V_CVT_F32_F16", [](Half A) -> float { return A; });
  T.add("S_CVT_HI_F32_F16",
        [](U32 A) -> float { return Half::fromBits(A >> 16); });
  T.add("V_CVT_F32_UBYTE0", [](U32 A) -> float { return A & 255; });
  T.add("V_CVT_F32_UBYTE1", [](U32 A) -> float { return A >> 8 & 255; });
  T.add("V_CVT_F32_UBYTE2", [](U32 A) -> float { return A >> 16 & 255; });
  T.add("V_CVT_F32_UBYTE3", [](U32 A) -> float { return A >> 24; });
  T.add("V_CVT_PKRTZ_F16_F32", [](float A, float B) {
    return toHalfTowardZero(A) | toHalfTowardZero(B) << 16;
  });
  T.add("V_CVT_PKNORM_I16_F32",
        [](float A, float B) { return packNormalized(A, B, true); });
  T.add("V_CVT_PKNORM_U16_F32",
        [](float A, float B) { return packNormalized(A, B, false); });
  T.alias("S_CVT_PK_RTZ_F16_F32", "V_CVT_PKRTZ_F16_F32");
  T.add("V_PACK_B32_F16", [](U16 A, U16 B) { return A | U32(B) << 16; });
}

static void addSpecial(OperationTable &T) {
  T.add("V_CMP_CLASS_F16",
        [](U16 A, U16 Classes) { return isInClass<U16, 10>(A, Classes); });
  T.add("V_CMP_CLASS_F32", isInClass<U32, 23>);
  T.add("V_CMP_CLASS_F64", isInClass<U64, 52>);
  T.add("V_CUBEID_F32",
        [](float X, float Y, float Z) { return projectOnCube(X, Y, Z).Face; });
  T.add("V_CUBESC_F32",
        [](float X, float Y, float Z) { return projectOnCube(X, Y, Z).S; });
  T.add("V_CUBETC_F32",
        [](float X, float Y, float Z) { return projectOnCube(X, Y, Z).T; });
  T.add("V_CUBEMA_F32", [](float X, float Y, float Z) {
    return projectOnCube(X, Y, Z).TwiceMajorAxis;
  });
  T.add("V_TRIG_PREOP_F64", getBitsOfTwoOverPi);
  T.alias("V_RCP_IFLAG_F32", "V_RCP_F32");
  T.add("V_MUL_LEGACY_F32", legacyProduct);
  T.add("V_FMA_LEGACY_F32", [](float A, float B, float C) {
    return A == 0 || B == 0 ? 0 + C : std::fma(A, B, C);
  });
  T.add("V_MAD_LEGACY_F32", [](float A, float B, float C) {
    float Product = legacyProduct(flush<float>(A), flush<float>(B));
    return flush<float>(flush<float>(Product) + flush<float>(C));
  });
  T.alias("V_FMAC_LEGACY_F32", "V_FMA_LEGACY_F32");
  T.alias("V_MAC_LEGACY_F32", "V_MAD_LEGACY_F32");
  T.add("V_MIN_LEGACY_F32", [](float A, float B) { return A < B ? A : B; });
  T.add("V_MAX_LEGACY_F32", [](float A, float B) { return A > B ? A : B; });
  T.alias("V_FMA_MIX_F32", "V_FMA_F32");
  T.alias("V_MAD_MIX_F32", "V_MAD_F32");
  T.add("V_FMA_MIXLO_F16",
        [](float A, float B, float C) -> Half { return std::fma(A, B, C); });
  T.add("V_MAD_MIXLO_F16", [](float A, float B, float C) -> Half {
    return flush<float>(flush<float>(A) * flush<float>(B)) + flush<float>(C);
  });
  T.alias("V_FMA_MIXHI_F16", "V_FMA_MIXLO_F16");
  T.alias("V_MAD_MIXHI_F16", "V_MAD_MIXLO_F16");

  // The scalar unit of gfx11.5 and later has a part of the vector unit's set.
  for (const char *Name :
       {"ADD", "SUB", "MUL", "MIN", "MAX", "MINIMUM", "MAXIMUM", "FMAC",
        "FMAAK", "FMAMK", "CEIL", "FLOOR", "TRUNC", "RNDNE"})
    for (const char *Type : {"_F16", "_F32"})
      T.alias(Twine("S_") + Name + Type, Twine("V_") + Name + Type);
  for (const char *Types :
       {"F32_I32", "F32_U32", "I32_F32", "U32_F32", "F16_F32", "F32_F16"})
    T.alias(Twine("S_CVT_") + Types, Twine("V_CVT_") + Types);
  for (const char *Name : {"RCP", "RSQ", "SQRT", "EXP", "LOG"})
    for (const char *Type : {"_F16", "_F32"})
      T.alias(Twine("V_S_") + Name + Type, Twine("V_") + Name + Type);

  T.alias("ATOMIC_ADD_F32", "V_ADD_F32");
  T.alias("ATOMIC_FMIN", "V_MIN_F32");
  T.alias("ATOMIC_FMAX", "V_MAX_F32");
  T.alias("ATOMIC_ADD_F64", "V_ADD_F64");
  T.alias("ATOMIC_MIN_F64", "V_MIN_F64");
  T.alias("ATOMIC_MAX_F64", "V_MAX_F64");
}

template <typename F> static void addFormat(OperationTable &T) {
  addArithmetic<F>(T);
  addSelection<F>(T);
  addDivision<F>(T);
}

void wavesim::gcn::addFloatOperations(OperationTable &T) {
  addFormat<Half>(T);
  addFormat<float>(T);
  addFormat<double>(T);
  addConversions(T);
  addSpecial(T);
}
