//===- Functions.cpp - Functions that both sides compute alike ------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Models/Functions.h"
#include "Models/Scene.h"
#include "llvm/ADT/APInt.h"
#include "llvm/Support/MathExtras.h"
#include <algorithm>
#include <cmath>

using namespace llvm;
using namespace llvm::wavesim;

/// Whole quarters of a turn are exact, as they are when LLVM folds them.
static bool isQuarter(double Turns) {
  return std::isfinite(Turns) && 4 * Turns == std::floor(4 * Turns);
}

static double sinOfQuarter(double Turns, unsigned MoreQuarters) {
  static constexpr double Values[] = {0, 1, 0, -1};
  return Values[(unsigned(4 * (Turns - std::floor(Turns))) + MoreQuarters) % 4];
}

double wavesim::sinOfTurns(double Turns) {
  return isQuarter(Turns) ? sinOfQuarter(Turns, 0)
                          : std::sin(2 * numbers::pi * Turns);
}

double wavesim::cosOfTurns(double Turns) {
  return isQuarter(Turns) ? sinOfQuarter(Turns, 1)
                          : std::cos(2 * numbers::pi * Turns);
}

double wavesim::getBitsOfTwoOverPi(double Angle, uint32_t Segment) {
  constexpr unsigned Kept = 1201, Scale = Kept + 64, Width = 2 * Scale + 8;
  static const APInt Fraction = [] {
    // Machin's formula, in units of 2^-Scale.
    auto ArcTanOfInverse = [](uint64_t N) {
      APInt Sum(Width, 0), Power = APInt::getOneBitSet(Width, Scale).udiv(N);
      for (uint64_t K = 1; !Power.isZero(); K += 2, Power = Power.udiv(N * N))
        Sum += K % 4 == 1 ? Power.udiv(K) : -Power.udiv(K);
      return Sum;
    };
    APInt Pi = ArcTanOfInverse(5) * 16 - ArcTanOfInverse(239) * 4;
    return APInt::getOneBitSet(Width, Scale + Kept + 1).udiv(Pi).trunc(Kept);
  }();
  int Exponent = bit_cast<uint64_t>(Angle) >> 52 & 0x7ff;
  int Shift = Segment % 32 * 53 + std::max(Exponent - 1077, 0);
  uint64_t Bits = Fraction.shl(std::min<unsigned>(Shift, Kept))
                      .extractBitsAsZExtValue(53, Kept - 53);
  return std::ldexp(double(Bits), (Exponent >= 1968 ? 128 : 0) - 53 - Shift);
}

uint32_t wavesim::getMatrixResult(uint64_t Factors, unsigned Lane,
                                  unsigned Word, uint32_t Accumulator) {
  uint64_t Hash = mixHash(Factors, Make_64(Lane << 8 | Word, Accumulator));
  return bit_cast<uint32_t>(float(Hash >> 40) * 0x1p-24F);
}

CubePoint wavesim::projectOnCube(float X, float Y, float Z) {
  if (std::fabs(Z) >= std::fabs(X) && std::fabs(Z) >= std::fabs(Y))
    return {Z < 0 ? 5.0F : 4.0F, Z < 0 ? -X : X, -Y, 2 * Z};
  if (std::fabs(Y) >= std::fabs(X))
    return {Y < 0 ? 3.0F : 2.0F, X, Y < 0 ? -Z : Z, 2 * Y};
  return {X < 0 ? 1.0F : 0.0F, X < 0 ? Z : -Z, -Y, 2 * X};
}

uint32_t wavesim::packNormalized(float Low, float High, bool Signed) {
  auto Convert = [Signed](double A) -> uint16_t {
    if (std::isnan(A))
      return 0;
    return int(std::nearbyint(Signed ? std::clamp(A, -1.0, 1.0) * INT16_MAX
                                     : std::clamp(A, 0.0, 1.0) * UINT16_MAX));
  };
  return Convert(Low) | uint32_t(Convert(High)) << 16;
}
