//===- Approximations.cpp - Roots and transcendental functions ------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A function that is one instruction has the value that the wave gives that
/// instruction, which is the exact one. Where llc builds a formula, its usual
/// one is the guess, and an error of a few units in the last place is allowed.
///
//===----------------------------------------------------------------------===//

#include "Models/Functions.h"
#include "Reference/Arithmetic.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include <cmath>

using namespace llvm;
using namespace llvm::wavesim;

Scalar wavesim::approximateDivision(const FloatRules &R, const Scalar &A,
                                    const Scalar &B) {
  constexpr RoundingMode Nearest = RoundingMode::NearestTiesToEven;
  FloatOperation Op(R);
  const fltSemantics &Semantics = semanticsOf(R.I.getType());
  APFloat X = Op.read(A, Semantics), Y = Op.read(B, Semantics);
  APFloat Reciprocal(Semantics, 1);
  unsigned Status = Reciprocal.divide(Y, Nearest) & ~APFloat::opDivByZero;
  // Where the reciprocal is out of range, some formulas scale and some do not.
  if (Y.isFiniteNonZero() && !Reciprocal.isNormal())
    Op.giveUp();
  // The formula for doubles refines its result, which spoils the special cases.
  if (&Semantics == &APFloat::IEEEdouble() &&
      !(X.isFiniteNonZero() && Y.isFiniteNonZero()) && !R.guess())
    Op.giveUp();
  Status |= X.multiply(Reciprocal, Nearest) & ~APFloat::opInvalidOp;
  Op.allowError(X, Status == APFloat::opOK);
  return Op.finish(X);
}

std::optional<Scalar>
wavesim::approximateIntrinsic(const FloatRules &R,
                              ArrayRef<const Scalar *> Args) {
  Intrinsic::ID ID = cast<CallBase>(R.I).getIntrinsicID();
  if (ID == Intrinsic::amdgcn_fdiv_fast)
    return approximateDivision(R, *Args[0], *Args[1]);

  FloatOperation Op(R);
  const fltSemantics &Semantics = semanticsOf(R.I.getOperand(0)->getType());
  bool IsSingle = &Semantics == &APFloat::IEEEsingle();
  APFloat Operand = Op.read(*Args[0], Semantics);
  double X = toDouble(Operand);
  // A step of a formula, whose error may be far larger in the result.
  auto Step = [&](double Value) {
    APFloat V = fromDouble(Value, Semantics);
    Op.allowError(V, /*IsExact=*/!V.isFiniteNonZero());
    return toDouble(V);
  };
  auto Instruction = [&](double Value) {
    if (R.Choices.K == Latitude::Open)
      Op.giveUp();
    APFloat V = fromDouble(Value, Semantics);
    // With flags it may be merged with its neighbors, as rcp and sqrt are.
    Op.noteRounding(V,
                    V.isFiniteNonZero() ? APFloat::opInexact : APFloat::opOK);
    return Op.finish(V);
  };
  auto Formula = [&](double Value) {
    return Op.finish(fromDouble(Step(Value), Semantics));
  };
  auto Rounded = [&](double Value) {
    return toDouble(fromDouble(Value, Semantics));
  };
  // llc scales denormals round the instruction, unless the flags spare it that.
  auto RefuseDenormals = [&](double Result) {
    if (!R.flushes(Semantics) &&
        (Operand.isDenormal() || fromDouble(Result, Semantics).isDenormal()) &&
        !R.guess())
      Op.giveUp();
    return Result;
  };

  switch (ID) {
  case Intrinsic::sqrt:
    // Rounding twice does no harm to a square root.
    if (!R.MayApproximate)
      return Op.finish(fromDouble(std::sqrt(X), Semantics));
    return IsSingle ? Instruction(RefuseDenormals(std::sqrt(X)))
                    : Formula(std::sqrt(X));
  case Intrinsic::amdgcn_sqrt:
    return Instruction(std::sqrt(X));
  case Intrinsic::amdgcn_rcp:
    return Instruction(1 / X);
  case Intrinsic::amdgcn_rsq:
    return Instruction(1 / std::sqrt(X));
  case Intrinsic::amdgcn_sin:
    return Instruction(sinOfTurns(X));
  case Intrinsic::amdgcn_cos:
    return Instruction(cosOfTurns(X));
  case Intrinsic::amdgcn_exp2:
    return Instruction(std::exp2(X));
  case Intrinsic::amdgcn_log:
    return Instruction(std::log2(X));
  case Intrinsic::exp2:
    return IsSingle ? Instruction(RefuseDenormals(std::exp2(X)))
                    : Formula(std::exp2(X));
  case Intrinsic::log2:
    return IsSingle ? Instruction(RefuseDenormals(std::log2(X)))
                    : Formula(std::log2(X));
  case Intrinsic::sin:
  case Intrinsic::cos: {
    double Turns = Step(X * Rounded(numbers::inv_pi / 2));
    APFloat V =
        fromDouble(ID == Intrinsic::sin ? sinOfTurns(Turns) : cosOfTurns(Turns),
                   Semantics);
    // Some chips reduce a small negative angle to one just below a full turn.
    Op.allowError(V, /*IsExact=*/!V.isFiniteNonZero(), /*Magnitude=*/2);
    return Op.finish(V);
  }
  case Intrinsic::exp:
    return Formula(
        RefuseDenormals(std::exp2(Step(X * Rounded(numbers::log2e)))));
  case Intrinsic::exp10:
    return Formula(
        RefuseDenormals(std::exp2(Step(X * numbers::ln10 * numbers::log2e))));
  case Intrinsic::log:
    return Formula(
        RefuseDenormals(Rounded(std::log2(X)) * Rounded(numbers::ln2)));
  case Intrinsic::log10:
    return Formula(RefuseDenormals(std::log10(X)));
  case Intrinsic::pow: {
    double Y = toDouble(Op.read(*Args[1], Semantics));
    // The formula and the folds of llc disagree on the special cases.
    if ((!(X > 0) || !std::isfinite(X) || !std::isfinite(Y)) && !R.guess())
      Op.giveUp();
    double Exponent = Y == 0 || X == 1 ? 0 : Y * Rounded(std::log2(X));
    return Formula(RefuseDenormals(std::exp2(Step(Exponent))));
  }
  case Intrinsic::tan:
  case Intrinsic::powi:
    Op.giveUp();
    return Op.finish(Operand);
  default:
    return std::nullopt;
  }
}
