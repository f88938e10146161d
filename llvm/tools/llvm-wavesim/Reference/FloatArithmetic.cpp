//===- FloatArithmetic.cpp - Floating-point operations --------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The operations that IEEE 754 or the instruction set define to the last bit.
///
//===----------------------------------------------------------------------===//

#include "Models/Functions.h"
#include "Reference/Arithmetic.h"
#include "llvm/IR/FPEnv.h"
#include "llvm/IR/Function.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/Operator.h"
#include <cmath>

using namespace llvm;
using namespace llvm::wavesim;

static constexpr RoundingMode Nearest = RoundingMode::NearestTiesToEven;

/// Most arithmetic is on ordinary floats and without flags. The host gives the
/// same results for it as APFloat, much sooner.
template <typename FunctionT, typename... ScalarT>
static std::optional<Scalar> computeOnHost(const FloatRules &R,
                                           FunctionT Compute,
                                           const ScalarT &...Operands) {
  auto IsOrdinary = [](const Scalar &S) {
    return S.getWidth() == 32 && S.isKnown() &&
           (S.Bits.isZero() || std::isnormal(S.Bits.bitsToFloat()));
  };
  bool HasFreedom = R.Flags.any();
  if ((HasFreedom && R.Choices.K != Latitude::Usual) ||
      !(IsOrdinary(Operands) && ...))
    return std::nullopt;
  float Result = Compute(Operands.Bits.bitsToFloat()...);
  if (Result != 0 && !std::isnormal(Result))
    return std::nullopt;
  R.Guessed |= HasFreedom;
  return Scalar::known(APInt::floatToBits(Result));
}

Scalar wavesim::floatNegate(const FloatRules &R, const Scalar &A) {
  APInt Flipped = A.Bits ^ APInt::getSignMask(A.getWidth());
  return R.applyFlags(R.I.getType(), Scalar::partial(Flipped, A.Open, A.Why));
}

Scalar wavesim::floatBinary(const FloatRules &R, unsigned Opcode,
                            const Scalar &A, const Scalar &B) {
  if (Opcode == Instruction::FDiv && R.MayApproximate)
    return approximateDivision(R, A, B);
  auto OnHost = [Opcode](float X, float Y) {
    return Opcode == Instruction::FAdd   ? X + Y
           : Opcode == Instruction::FSub ? X - Y
           : Opcode == Instruction::FMul ? X * Y
                                         : NAN;
  };
  if (std::optional<Scalar> Result = computeOnHost(R, OnHost, A, B))
    return *Result;

  FloatOperation Op(R);
  APFloat X = Op.read(A, semanticsOf(R.I.getType()));
  APFloat Y = Op.read(B, semanticsOf(R.I.getType()));
  switch (Opcode) {
  case Instruction::FAdd:
    Op.noteRounding(X, X.add(Y, Nearest), toDouble(Y));
    break;
  case Instruction::FSub:
    Op.noteRounding(X, X.subtract(Y, Nearest), toDouble(Y));
    break;
  case Instruction::FMul:
    Op.noteRounding(X, X.multiply(Y, Nearest));
    break;
  case Instruction::FDiv:
    Op.noteRounding(X, X.divide(Y, Nearest));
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

Scalar wavesim::floatFusedMultiplyAdd(const FloatRules &R, const Scalar &A,
                                      const Scalar &B, const Scalar &C) {
  auto OnHost = [](float X, float Y, float Z) { return std::fma(X, Y, Z); };
  if (std::optional<Scalar> Result = computeOnHost(R, OnHost, A, B, C))
    return *Result;
  FloatOperation Op(R);
  const fltSemantics &Semantics = semanticsOf(R.I.getType());
  APFloat X = Op.read(A, Semantics), Y = Op.read(B, Semantics);
  APFloat Z = Op.read(C, Semantics);
  Op.noteRounding(X, X.fusedMultiplyAdd(Y, Z, Nearest), toDouble(Z));
  return Op.finish(X);
}

/// A * B + C, with the product rounded or not.
static Scalar multiplyAdd(const FloatRules &R, const Scalar &A, const Scalar &B,
                          const Scalar &C) {
  const fltSemantics &Semantics = semanticsOf(R.I.getType());
  bool IsUsuallyFused = !R.flushes(Semantics) || R.Choices.FusesWhenFlushing;
  if (R.guess())
    return IsUsuallyFused
               ? floatFusedMultiplyAdd(R, A, B, C)
               : floatBinary(R, Instruction::FAdd,
                             floatBinary(R, Instruction::FMul, A, B), C);

  FloatOperation Op(R);
  APFloat X = Op.read(A, Semantics), Y = Op.read(B, Semantics);
  APFloat Z = Op.read(C, Semantics), Product = X;
  bool IsProductExact = Product.multiply(Y, Nearest) == APFloat::opOK;
  if (Product.isDenormal() && R.flushes(Semantics))
    Op.giveUp();
  Op.noteRounding(X, X.fusedMultiplyAdd(Y, Z, Nearest), toDouble(Z));
  if (R.Choices.K == Latitude::Open || !Product.isFinite())
    return Scalar::either(Op.finish(X), Op.finish(Product + Z));
  if (!IsProductExact)
    Op.allowError(X, /*IsExact=*/false, toDouble(Product));
  return Op.finish(X);
}

Scalar wavesim::floatCompare(const FloatRules &R, CmpInst::Predicate P,
                             const Scalar &A, const Scalar &B) {
  FloatOperation Op(R);
  const fltSemantics &Semantics = semanticsOf(R.I.getOperand(0)->getType());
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

Scalar wavesim::floatCast(const FloatRules &R, const Scalar &A) {
  const Instruction &I = R.I;
  FloatOperation Op(R);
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

std::optional<Scalar> wavesim::floatIntrinsic(const FloatRules &R,
                                              OperandValues Args,
                                              unsigned Index) {
  auto &Call = cast<CallBase>(R.I);
  if (Args.empty() || !Call.getArgOperand(0)->getType()->isFPOrFPVectorTy())
    return std::nullopt;
  const fltSemantics &Semantics = semanticsOf(Call.getArgOperand(0)->getType());
  FloatOperation Op(R);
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
    return R.applyFlags(Call.getType(), Result);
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
    return OppositeZeros ? R.withEitherSign(Result) : Result;
  }
  case Intrinsic::amdgcn_fmed3: {
    APFloat X = Read(0), Y = Read(1), Z = Read(2);
    APFloat Median = maxnum(minnum(X, Y), minnum(maxnum(X, Y), Z));
    if (X.isNaN() || Y.isNaN() || Z.isNaN()) {
      Median = minnum(minnum(X, Y), Z);
      if (!R.guess())
        Op.giveUp();
    }
    auto IsOppositeZero = [&](const APFloat &V) {
      return V.isZero() && !V.bitwiseIsEqual(Median);
    };
    return Median.isZero() &&
                   (IsOppositeZero(X) || IsOppositeZero(Y) || IsOppositeZero(Z))
               ? R.withEitherSign(Op.finish(Median))
               : Op.finish(Median);
  }
  case Intrinsic::fma:
    return floatFusedMultiplyAdd(R, Arg(0), Arg(1), Arg(2));
  case Intrinsic::fmuladd:
    return multiplyAdd(R, Arg(0), Arg(1), Arg(2));
  case Intrinsic::amdgcn_fmad_ftz: {
    APFloat X = Read(0), Y = Read(1), Z = Read(2), Product = X * Y;
    APFloat Sum = Product + Z;
    for (const APFloat *V : {&X, &Y, &Z, &Product, &Sum})
      if (V->isDenormal())
        Op.giveUp();
    return Op.finish(Sum);
  }
  case Intrinsic::amdgcn_fmul_legacy:
  case Intrinsic::amdgcn_fma_legacy: {
    // Zero times anything is zero.
    Scalar Zero = Scalar::known(32, 0);
    bool IsZero = any_of(std::array{0, 1}, [&](unsigned N) {
      return Arg(N).isKnown() && Read(N).isZero();
    });
    const Scalar &X = IsZero ? Zero : Arg(0), &Y = IsZero ? Zero : Arg(1);
    return ID == Intrinsic::amdgcn_fmul_legacy
               ? floatBinary(R, Instruction::FMul, X, Y)
               : floatFusedMultiplyAdd(R, X, Y, Arg(2));
  }
  case Intrinsic::amdgcn_fract: {
    APFloat X = Read(0), Floor = X, BelowOne(Semantics, 1);
    Floor.roundToIntegral(RoundingMode::TowardNegative);
    BelowOne.next(/*nextDown=*/true);
    return Op.finish(minimum(X - Floor, BelowOne));
  }
  case Intrinsic::frexp:
  case Intrinsic::amdgcn_frexp_mant:
  case Intrinsic::amdgcn_frexp_exp: {
    // The exponents of frexp follow all of its fractions.
    bool WantsExponent =
        ID == Intrinsic::amdgcn_frexp_exp || Index >= Args[0].size();
    int Exponent;
    APFloat X = Op.read(Args[0][Index % Args[0].size()], Semantics);
    APFloat Fraction = frexp(X, Exponent, Nearest);
    if (ID == Intrinsic::frexp && (!X.isFinite() || X.isDenormal()))
      Op.giveUp();
    if (!WantsExponent)
      return ID == Intrinsic::frexp ? Op.finish(Fraction.bitcastToAPInt())
                                    : Op.finish(Fraction);
    Type *Ty = ID == Intrinsic::frexp ? Call.getType()->getStructElementType(1)
                                      : Call.getType();
    return Op.finish(
        APInt(32, X.isFiniteNonZero() ? Exponent : 0, /*isSigned=*/true)
            .sextOrTrunc(Ty->getScalarSizeInBits()));
  }
  case Intrinsic::amdgcn_trig_preop:
    if (!Arg(1).isKnown())
      Op.giveUp(Arg(1).Why);
    return Op.finish(fromDouble(
        getBitsOfTwoOverPi(toDouble(Read(0)), Arg(1).Bits.getZExtValue()),
        Semantics));
  case Intrinsic::amdgcn_cubeid:
  case Intrinsic::amdgcn_cubesc:
  case Intrinsic::amdgcn_cubetc:
  case Intrinsic::amdgcn_cubema: {
    float X = toDouble(Read(0)), Y = toDouble(Read(1)), Z = toDouble(Read(2));
    CubePoint P = projectOnCube(X, Y, Z);
    return Op.finish(APFloat(ID == Intrinsic::amdgcn_cubeid   ? P.Face
                             : ID == Intrinsic::amdgcn_cubesc ? P.S
                             : ID == Intrinsic::amdgcn_cubetc
                                 ? P.T
                                 : P.TwiceMajorAxis));
  }
  case Intrinsic::amdgcn_cvt_pknorm_i16:
  case Intrinsic::amdgcn_cvt_pknorm_u16:
    return Op.finish(
        APInt(16, packNormalized(toDouble(Read(Index)), 0,
                                 ID == Intrinsic::amdgcn_cvt_pknorm_i16)));
  case Intrinsic::ldexp: {
    if (!Arg(1).isKnown())
      Op.giveUp(Arg(1).Why);
    int Exponent = Arg(1).Bits.sextOrTrunc(64).truncSSat(16).getSExtValue();
    return Op.finish(scalbn(Read(0), Exponent, Nearest));
  }
  case Intrinsic::is_fpclass:
  case Intrinsic::amdgcn_class: {
    if (!Arg(0).isKnown() || !Arg(1).isKnown())
      return Scalar::open(1, std::max(Arg(0).Why, Arg(1).Why));
    unsigned Class = APFloat(Semantics, Arg(0).Bits).classify();
    return Scalar::known(1, (Class & Arg(1).Bits.getZExtValue()) != 0);
  }
  case Intrinsic::fptrunc_round: {
    const auto *Name =
        cast<MDString>(cast<MetadataAsValue>(R.I.getOperand(1))->getMetadata());
    bool LosesInfo;
    APFloat X = Read(0);
    X.convert(semanticsOf(R.I.getType()),
              convertStrToRoundingMode(Name->getString()).value_or(Nearest),
              &LosesInfo);
    return Op.finish(X);
  }
  case Intrinsic::amdgcn_cvt_pkrtz: {
    bool LosesInfo;
    APFloat X = Read(Index);
    X.convert(APFloat::IEEEhalf(), RoundingMode::TowardZero, &LosesInfo);
    return Op.finish(X);
  }
  default:
    SmallVector<const Scalar *, 2> Operands;
    for (unsigned N = 0; N != Args.size() && !Args[N].empty(); ++N)
      Operands.push_back(&Arg(N));
    return approximateIntrinsic(R, Operands);
  }
}
