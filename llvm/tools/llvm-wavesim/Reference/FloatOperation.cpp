//===- FloatOperation.cpp - What the IR fixes about a result --------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Reference/FloatOperation.h"
#include "Models/Scene.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Operator.h"
#include <cmath>

using namespace llvm;
using namespace llvm::wavesim;

const fltSemantics &wavesim::semanticsOf(Type *Ty) {
  return Ty->getScalarType()->getFltSemantics();
}

double wavesim::toDouble(const APFloat &V) {
  if (&V.getSemantics() == &APFloat::IEEEsingle())
    return V.convertToFloat();
  bool LosesInfo;
  APFloat Wide = V;
  Wide.convert(APFloat::IEEEdouble(), RoundingMode::NearestTiesToEven,
               &LosesInfo);
  return Wide.convertToDouble();
}

APFloat wavesim::fromDouble(double Value, const fltSemantics &Semantics) {
  if (&Semantics == &APFloat::IEEEsingle())
    return APFloat(float(Value));
  bool LosesInfo;
  APFloat V(Value);
  V.convert(Semantics, RoundingMode::NearestTiesToEven, &LosesInfo);
  return V;
}

FloatEnvironment FloatEnvironment::get(const Function &F) {
  FloatEnvironment E;
  auto Has = [&](StringRef Name) {
    return F.getFnAttribute(Name).getValueAsString() == "true";
  };
  if (Has("unsafe-fp-math"))
    E.Flags.setFast();
  if (Has("approx-func-fp-math"))
    E.Flags.setApproxFunc();
  if (Has("no-nans-fp-math"))
    E.Flags.setNoNaNs();
  if (Has("no-infs-fp-math"))
    E.Flags.setNoInfs();
  if (Has("no-signed-zeros-fp-math"))
    E.Flags.setNoSignedZeros();
  E.FlushesSingles =
      F.getDenormalMode(APFloat::IEEEsingle()) != DenormalMode::getIEEE();
  E.FlushesOthers =
      F.getDenormalMode(APFloat::IEEEdouble()) != DenormalMode::getIEEE();
  const Function *SetRegister = F.getParent()->getFunction(
      Intrinsic::getName(Intrinsic::amdgcn_s_setreg));
  E.ChangesMode = SetRegister && !SetRegister->use_empty();
  return E;
}

FloatRules::FloatRules(const Instruction &I,
                       const FloatEnvironment &Environment,
                       const Latitude &Choices, bool &Guessed)
    : I(I), Environment(Environment), Choices(Choices), Guessed(Guessed),
      Flags(Environment.Flags) {
  if (isa<FPMathOperator>(I))
    Flags |= I.getFastMathFlags();
  MayApproximate = Flags.approxFunc() || Flags.allowReciprocal() ||
                   I.hasMetadata(LLVMContext::MD_fpmath);
}

bool FloatRules::flushes(const fltSemantics &Semantics) const {
  return &Semantics == &APFloat::IEEEsingle() ? Environment.FlushesSingles
                                              : Environment.FlushesOthers;
}

bool FloatRules::guess() const {
  Guessed |= Choices.K == Latitude::Usual;
  return Choices.K == Latitude::Usual;
}

static bool isExcluded(FastMathFlags Flags, const APFloat &V) {
  return (Flags.noNaNs() && V.isNaN()) || (Flags.noInfs() && V.isInfinity());
}

Scalar FloatRules::withEitherSign(const Scalar &Value) const {
  if (guess())
    return Value;
  return Scalar::partial(
      Value.Bits, Value.Open | APInt::getSignMask(Value.getWidth()), Value.Why);
}

Scalar FloatRules::applyFlags(Type *Ty, const Scalar &Value) const {
  if (!Flags.any())
    return Value;
  APFloat V(semanticsOf(Ty), Value.Bits);
  if (isExcluded(Flags, V))
    return Scalar::poison(Value.getWidth());
  return V.isZero() && Flags.noSignedZeros() ? withEitherSign(Value) : Value;
}

void FloatOperation::flush(APFloat &V) {
  if (!V.isDenormal())
    return;
  bool Flushes = R.flushes(V.getSemantics());
  if (R.Environment.ChangesMode || (Flushes && !R.guess()))
    giveUp();
  else if (Flushes)
    V = APFloat::getZero(V.getSemantics(), V.isNegative());
}

APFloat FloatOperation::read(const Scalar &S, const fltSemantics &Semantics) {
  APFloat V(Semantics, S.Bits);
  // Open bits are zero in Bits, so this finds the scalars that must be NaN.
  bool IsQuietNaN = V.isNaN() && !V.isSignaling();
  // Either zero will do, except where the sign of the result depends on it.
  bool IsZero = V.isZero() && S.Open.isSignMask() && S.Why == Taint::None &&
                (isa<FCmpInst>(R.I) || R.Flags.noSignedZeros());
  if ((!S.isKnown() && !IsQuietNaN && !IsZero) ||
      (V.isSignaling() && !isa<FCmpInst>(R.I)))
    giveUp(S.Why);
  if (isExcluded(R.Flags, V))
    giveUp(Taint::Poison);
  flush(V);
  if (R.Choices.K == Latitude::Varied && V.isFiniteNonZero())
    HasExtremeOperand |=
        std::abs(ilogb(V)) > APFloat::semanticsMaxExponent(Semantics) * 3 / 4;
  return V;
}

void FloatOperation::giveUp(Taint Cause) {
  Usable = false;
  Why = std::max(Why, Cause);
}

void FloatOperation::allowError(APFloat &V, bool IsExact, double Magnitude) {
  if (R.guess())
    return;
  if (R.Choices.K == Latitude::Open)
    return giveUp();
  if (IsExact && !R.Choices.VaryExact)
    return;
  if (HasExtremeOperand || V.isDenormal() || (!IsExact && !V.isFiniteNonZero()))
    return giveUp();
  if (!V.isFinite())
    return;

  // Equal values move alike, so that a uniform one stays so.
  double Value = toDouble(V);
  uint64_t Hash =
      mixHash(std::abs(R.Choices.Ulps), bit_cast<uint64_t>(std::fabs(Value)));
  double Share = (Hash & 1 ? 1 : -1) * (0.5 + (Hash >> 56) / 512.0);
  double Unit = std::ldexp(std::max(std::fabs(Value), std::fabs(Magnitude)),
                           1 - APFloat::semanticsPrecision(V.getSemantics()));
  V = fromDouble(Value + std::copysign(Unit, Value) * Share * R.Choices.Ulps,
                 V.getSemantics());
}

void FloatOperation::noteRounding(APFloat &V, APFloat::opStatus Status,
                                  double Magnitude) {
  bool IsExact = Status == APFloat::opOK;
  // An exact step says nothing about the steps of another association.
  if (R.Flags.allowReassoc())
    allowError(V, IsExact, Magnitude);
  else if (!IsExact && R.Flags.allowContract())
    allowError(V, IsExact);
}

Scalar FloatOperation::finish(const APInt &Bits) const {
  return Usable ? Scalar::known(Bits) : Scalar::open(Bits.getBitWidth(), Why);
}

Scalar FloatOperation::finish(APFloat V) {
  flush(V);
  if (!Usable || !V.isNaN())
    return R.applyFlags(R.I.getType(), finish(V.bitcastToAPInt()));
  APInt AnyNaN = APFloat::getQNaN(V.getSemantics()).bitcastToAPInt();
  return R.applyFlags(R.I.getType(), Scalar::partial(AnyNaN, ~AnyNaN));
}
