//===- FloatArithmetic.cpp - Floating-point operations --------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A result is known only if every conforming implementation gives it. The sign
/// and payload of a NaN are open. So is a result that may be approximated, that
/// may be fused or reassociated and is not exact, that comes from a signaling
/// NaN, or that involves a denormal in a function that may flush them.
///
//===----------------------------------------------------------------------===//

#include "Reference/Arithmetic.h"
#include "llvm/IR/Function.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/Operator.h"
#include <cmath>

using namespace llvm;
using namespace llvm::wavesim;

static constexpr RoundingMode Nearest = RoundingMode::NearestTiesToEven;

static const fltSemantics &semanticsOf(Type *Ty) {
  return Ty->getScalarType()->getFltSemantics();
}

static bool mayFlush(const Instruction &I, const APFloat &V) {
  return V.isDenormal() && I.getFunction()->getDenormalMode(V.getSemantics()) !=
                               DenormalMode::getIEEE();
}

static Scalar anyQuietNaN(const fltSemantics &Semantics) {
  APInt Bits = APFloat::getQNaN(Semantics).bitcastToAPInt();
  return Scalar::partial(Bits, ~Bits);
}

static FastMathFlags flagsOf(const Instruction &I) {
  FastMathFlags Flags;
  if (isa<FPMathOperator>(I))
    Flags = I.getFastMathFlags();
  auto Has = [&](StringRef Name) {
    return I.getFunction()->getFnAttribute(Name).getValueAsString() == "true";
  };
  if (Has("unsafe-fp-math"))
    Flags.setFast();
  if (Has("approx-func-fp-math"))
    Flags.setApproxFunc();
  if (Has("no-nans-fp-math"))
    Flags.setNoNaNs();
  if (Has("no-infs-fp-math"))
    Flags.setNoInfs();
  if (Has("no-signed-zeros-fp-math"))
    Flags.setNoSignedZeros();
  return Flags;
}

static bool isExcluded(FastMathFlags Flags, const APFloat &V) {
  return (Flags.noNaNs() && V.isNaN()) || (Flags.noInfs() && V.isInfinity());
}

namespace {

/// One floating-point operation: read the operands, then, if they are all
/// usable, finish with the result.
class FloatOperation {
public:
  explicit FloatOperation(const Instruction &I) : I(I), Flags(flagsOf(I)) {}

  APFloat read(const Scalar &S, const fltSemantics &Semantics) {
    APFloat V(Semantics, S.Bits);
    // Open bits are zero in Bits, so this finds the scalars that must be NaN.
    bool IsQuietNaN = V.isNaN() && !V.isSignaling();
    if ((!S.isKnown() && !IsQuietNaN) || mayFlush(I, V) ||
        (V.isSignaling() && !isa<FCmpInst>(I)))
      giveUp(S.Why);
    if (isExcluded(Flags, V))
      giveUp(Taint::Poison);
    return V;
  }

  void giveUp(Taint Cause = Taint::None) {
    Usable = false;
    Why = std::max(Why, Cause);
  }

  void noteRounding(APFloat::opStatus Status) {
    if (Status != APFloat::opOK && Flags.allowContract())
      giveUp();
    // An exact step says nothing about the steps of another association.
    if (Flags.allowReassoc())
      giveUp();
  }

  void giveUpIfApproximate() {
    if (Flags.approxFunc() || Flags.allowReciprocal() ||
        I.hasMetadata(LLVMContext::MD_fpmath))
      giveUp();
  }

  Scalar finish(const APInt &Bits) const {
    return Usable ? Scalar::known(Bits) : Scalar::open(Bits.getBitWidth(), Why);
  }

  Scalar finish(const APFloat &V) {
    if (mayFlush(I, V))
      giveUp();
    Scalar Result = Usable && V.isNaN() ? anyQuietNaN(V.getSemantics())
                                        : finish(V.bitcastToAPInt());
    return applyFastMath(I, I.getType(), Result);
  }

private:
  const Instruction &I;
  FastMathFlags Flags;
  bool Usable = true;
  Taint Why = Taint::None;
};

} // namespace

static Scalar openSign(const Scalar &S) {
  return Scalar::partial(S.Bits, S.Open | APInt::getSignMask(S.getWidth()),
                         S.Why);
}

Scalar wavesim::applyFastMath(const Instruction &I, Type *Ty,
                              const Scalar &Value) {
  APFloat V(semanticsOf(Ty), Value.Bits);
  if (V.isFiniteNonZero())
    return Value;
  FastMathFlags Flags = flagsOf(I);
  if (isExcluded(Flags, V))
    return Scalar::poison(Value.getWidth());
  return V.isZero() && Flags.noSignedZeros() ? openSign(Value) : Value;
}

Scalar wavesim::floatNegate(const Instruction &I, const Scalar &A) {
  APInt Flipped = A.Bits ^ APInt::getSignMask(A.getWidth());
  return applyFastMath(I, I.getType(), Scalar::partial(Flipped, A.Open, A.Why));
}

Scalar wavesim::floatBinary(const Instruction &I, unsigned Opcode,
                            const Scalar &A, const Scalar &B) {
  FloatOperation Op(I);
  APFloat X = Op.read(A, semanticsOf(I.getType()));
  APFloat Y = Op.read(B, semanticsOf(I.getType()));
  switch (Opcode) {
  case Instruction::FAdd:
    Op.noteRounding(X.add(Y, Nearest));
    break;
  case Instruction::FSub:
    Op.noteRounding(X.subtract(Y, Nearest));
    break;
  case Instruction::FMul:
    Op.noteRounding(X.multiply(Y, Nearest));
    break;
  case Instruction::FDiv:
    Op.giveUpIfApproximate();
    Op.noteRounding(X.divide(Y, Nearest));
    break;
  case Instruction::FRem:
    // The target computes X - trunc(X / Y) * Y, which rounds.
    Op.giveUp();
    break;
  default:
    llvm_unreachable("not a floating-point binary operator");
  }
  return Op.finish(X);
}

Scalar wavesim::floatCompare(const Instruction &I, CmpInst::Predicate P,
                             const Scalar &A, const Scalar &B) {
  FloatOperation Op(I);
  const fltSemantics &Semantics = semanticsOf(I.getOperand(0)->getType());
  APFloat X = Op.read(A, Semantics), Y = Op.read(B, Semantics);
  return Op.finish(APInt(1, FCmpInst::compare(X, Y, P)));
}

static APFloat::opStatus toInteger(const APFloat &V, bool Signed, APInt &Bits) {
  bool Exact;
  SmallVector<APInt::WordType, 1> Words(Bits.getNumWords());
  APFloat::opStatus Status = V.convertToInteger(
      Words, Bits.getBitWidth(), Signed, RoundingMode::TowardZero, &Exact);
  Bits = APInt(Bits.getBitWidth(), Words);
  return Status;
}

Scalar wavesim::floatCast(const Instruction &I, const Scalar &A) {
  FloatOperation Op(I);
  Type *To = I.getType();
  if (isa<UIToFPInst, SIToFPInst>(I)) {
    if (!A.isKnown())
      Op.giveUp(A.Why);
    if (isa<UIToFPInst>(I) && I.hasNonNeg() && A.Bits.isNegative())
      Op.giveUp(Taint::Poison);
    APFloat V(semanticsOf(To));
    V.convertFromAPInt(A.Bits, isa<SIToFPInst>(I), Nearest);
    return Op.finish(V);
  }

  APFloat V = Op.read(A, semanticsOf(I.getOperand(0)->getType()));
  if (To->isFPOrFPVectorTy()) {
    bool LosesInfo;
    V.convert(semanticsOf(To), Nearest, &LosesInfo);
    return Op.finish(V);
  }
  APInt Bits(To->getScalarSizeInBits(), 0);
  if (toInteger(V, isa<FPToSIInst>(I), Bits) & APFloat::opInvalidOp)
    Op.giveUp(Taint::Poison);
  return Op.finish(Bits);
}

static std::optional<RoundingMode> getIntegralRounding(Intrinsic::ID ID) {
  switch (ID) {
  case Intrinsic::floor:
    return RoundingMode::TowardNegative;
  case Intrinsic::ceil:
    return RoundingMode::TowardPositive;
  case Intrinsic::trunc:
    return RoundingMode::TowardZero;
  case Intrinsic::round:
    return RoundingMode::NearestTiesToAway;
  case Intrinsic::rint:
  case Intrinsic::nearbyint:
  case Intrinsic::roundeven:
    return Nearest;
  default:
    return std::nullopt;
  }
}

std::optional<Scalar> wavesim::floatIntrinsic(const CallBase &Call,
                                              OperandValues Args,
                                              unsigned Index) {
  if (Args.empty() || !Call.getArgOperand(0)->getType()->isFPOrFPVectorTy())
    return std::nullopt;
  const fltSemantics &Semantics = semanticsOf(Call.getArgOperand(0)->getType());
  FloatOperation Op(Call);
  auto Arg = [&](unsigned N) -> const Scalar & {
    return Args[N][Args[N].size() == 1 ? 0 : Index];
  };
  auto Read = [&](unsigned N) { return Op.read(Arg(N), Semantics); };

  Intrinsic::ID ID = Call.getIntrinsicID();
  if (std::optional<RoundingMode> Mode = getIntegralRounding(ID)) {
    APFloat X = Read(0);
    X.roundToIntegral(*Mode);
    return Op.finish(X);
  }

  switch (ID) {
  case Intrinsic::fabs:
  case Intrinsic::copysign: {
    Scalar Sign = Scalar::known(APInt::getSignMask(Arg(0).getWidth()));
    Scalar Result =
        integerBinary(Instruction::And, Arg(0), Scalar::known(~Sign.Bits));
    if (ID == Intrinsic::copysign)
      Result = integerBinary(Instruction::Or, Result,
                             integerBinary(Instruction::And, Arg(1), Sign));
    return applyFastMath(Call, Call.getType(), Result);
  }
  case Intrinsic::canonicalize:
    return Op.finish(Read(0));
  case Intrinsic::minimum:
    return Op.finish(minimum(Read(0), Read(1)));
  case Intrinsic::maximum:
    return Op.finish(maximum(Read(0), Read(1)));
  case Intrinsic::minnum:
  case Intrinsic::maxnum: {
    APFloat X = Read(0), Y = Read(1);
    Scalar Result =
        Op.finish(ID == Intrinsic::minnum ? minnum(X, Y) : maxnum(X, Y));
    bool OppositeZeros = X.isZero() && Y.isZero() && !X.bitwiseIsEqual(Y);
    return OppositeZeros ? openSign(Result) : Result;
  }
  case Intrinsic::amdgcn_fmed3: {
    APFloat X = Read(0), Y = Read(1), Z = Read(2);
    if (X.isNaN() || Y.isNaN() || Z.isNaN())
      Op.giveUp();
    APFloat Median = maxnum(minnum(X, Y), minnum(maxnum(X, Y), Z));
    return Median.isZero() ? openSign(Op.finish(Median)) : Op.finish(Median);
  }
  case Intrinsic::fma:
  case Intrinsic::fmuladd: {
    APFloat X = Read(0), Y = Read(1), Z = Read(2);
    APFloat Product = X * Y;
    Op.noteRounding(X.fusedMultiplyAdd(Y, Z, Nearest));
    if (ID == Intrinsic::fma)
      return Op.finish(X);
    if (mayFlush(Call, Product))
      Op.giveUp();
    return Scalar::either(Op.finish(X), Op.finish(Product + Z));
  }
  case Intrinsic::ldexp: {
    if (!Arg(1).isKnown())
      Op.giveUp(Arg(1).Why);
    int Exponent = Arg(1).Bits.sextOrTrunc(64).truncSSat(16).getSExtValue();
    return Op.finish(scalbn(Read(0), Exponent, Nearest));
  }
  case Intrinsic::sqrt: {
    Op.giveUpIfApproximate();
    // Rounding twice does no harm to a square root.
    bool LosesInfo;
    APFloat X = Read(0);
    X.convert(APFloat::IEEEdouble(), Nearest, &LosesInfo);
    X = APFloat(std::sqrt(X.convertToDouble()));
    X.convert(Semantics, Nearest, &LosesInfo);
    return Op.finish(X);
  }
  case Intrinsic::is_fpclass:
  case Intrinsic::amdgcn_class: {
    if (!Arg(0).isKnown() || !Arg(1).isKnown())
      return Scalar::open(1, std::max(Arg(0).Why, Arg(1).Why));
    unsigned Class = APFloat(Semantics, Arg(0).Bits).classify();
    return Scalar::known(1, (Class & Arg(1).Bits.getZExtValue()) != 0);
  }
  case Intrinsic::amdgcn_cvt_pkrtz: {
    bool LosesInfo;
    APFloat X = Read(Index);
    X.convert(APFloat::IEEEhalf(), RoundingMode::TowardZero, &LosesInfo);
    return Op.finish(X);
  }
  case Intrinsic::sin:
  case Intrinsic::cos:
  case Intrinsic::tan:
  case Intrinsic::exp:
  case Intrinsic::exp2:
  case Intrinsic::exp10:
  case Intrinsic::log:
  case Intrinsic::log2:
  case Intrinsic::log10:
  case Intrinsic::pow:
  case Intrinsic::powi:
  case Intrinsic::amdgcn_sin:
  case Intrinsic::amdgcn_cos:
  case Intrinsic::amdgcn_exp2:
  case Intrinsic::amdgcn_log:
  case Intrinsic::amdgcn_rcp:
  case Intrinsic::amdgcn_rsq:
  case Intrinsic::amdgcn_sqrt:
  case Intrinsic::amdgcn_fdiv_fast:
    Op.giveUp();
    return Op.finish(Read(0));
  default:
    return std::nullopt;
  }
}
