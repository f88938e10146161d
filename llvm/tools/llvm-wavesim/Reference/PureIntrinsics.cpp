//===- PureIntrinsics.cpp - Intrinsics without effects --------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Intrinsics that are functions of their arguments. LLVM's constant folder
/// computes the bulk of them. It only ever sees known operands, because it may
/// replace undef by a value of its choice.
///
//===----------------------------------------------------------------------===//

#include "Reference/Arithmetic.h"
#include "llvm/Analysis/ConstantFolding.h"
#include "llvm/Analysis/VectorUtils.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

using namespace llvm;
using namespace llvm::wavesim;

static Scalar extractField(const Scalar &Source, const Scalar &Offset,
                           const Scalar &Count, bool Signed) {
  unsigned Width = Source.getWidth();
  if (!Offset.isKnown() || !Count.isKnown())
    return Scalar::open(Width, std::max(Offset.Why, Count.Why));
  unsigned FieldWidth = Count.Bits.urem(Width);
  if (FieldWidth == 0)
    return Scalar::known(Width, 0);
  Scalar Shifted =
      integerBinary(Signed ? Instruction::AShr : Instruction::LShr, Source,
                    Scalar::known(Width, Offset.Bits.urem(Width)));
  return integerCast(Signed ? Instruction::SExt : Instruction::ZExt,
                     integerCast(Instruction::Trunc, Shifted, FieldWidth),
                     Width);
}

/// The results of all elements come first, and then their flags.
static Scalar withOverflow(const WithOverflowInst &Call, OperandValues Args,
                           unsigned Index) {
  unsigned Length = Args[0].size();
  const Scalar &A = Args[0][Index % Length], &B = Args[1][Index % Length];
  if (Index < Length)
    return integerBinary(Call.getBinaryOp(), A, B);
  if (!A.isKnown() || !B.isKnown())
    return Scalar::open(1, std::max(A.Why, B.Why));
  auto Widen = [&](const Scalar &S) {
    return integerCast(Call.isSigned() ? Instruction::SExt : Instruction::ZExt,
                       S, 2 * S.getWidth());
  };
  Scalar Narrow = integerBinary(Call.getBinaryOp(), A, B);
  Scalar Exact = integerBinary(Call.getBinaryOp(), Widen(A), Widen(B));
  return Scalar::known(1, Widen(Narrow).Bits != Exact.Bits);
}

/// The intrinsics that the folder lacks, or that are common enough to be worth
/// doing without it.
static std::optional<Scalar>
integerIntrinsic(const CallBase &Call, OperandValues Args, unsigned Index) {
  if (auto *Checked = dyn_cast<WithOverflowInst>(&Call))
    return withOverflow(*Checked, Args, Index);
  switch (Intrinsic::ID ID = Call.getIntrinsicID()) {
  case Intrinsic::umin:
  case Intrinsic::umax:
  case Intrinsic::smin:
  case Intrinsic::smax:
    return integerMinMax(MinMaxIntrinsic::getPredicate(ID), Args[0][Index],
                         Args[1][Index]);
  case Intrinsic::amdgcn_ubfe:
  case Intrinsic::amdgcn_sbfe:
    return extractField(Args[0][0], Args[1][0], Args[2][0],
                        ID == Intrinsic::amdgcn_sbfe);
  case Intrinsic::amdgcn_mul_u24:
  case Intrinsic::amdgcn_mul_i24: {
    auto Factor = [&](unsigned N) {
      return integerCast(ID == Intrinsic::amdgcn_mul_i24 ? Instruction::SExt
                                                         : Instruction::ZExt,
                         integerCast(Instruction::Trunc, Args[N][0], 24),
                         Call.getType()->getIntegerBitWidth());
    };
    return integerBinary(Instruction::Mul, Factor(0), Factor(1));
  }
  case Intrinsic::fshl:
  case Intrinsic::fshr: {
    const Scalar &High = Args[0][Index], &Low = Args[1][Index];
    const Scalar &Count = Args[2][Index];
    unsigned Width = High.getWidth();
    if (!Count.isKnown())
      return Scalar::open(Width, std::max({High.Why, Low.Why, Count.Why}));
    unsigned By = Count.Bits.urem(Width);
    unsigned First = ID == Intrinsic::fshr ? By : Width - By;
    return Scalar::partial(High.Bits.concat(Low.Bits).extractBits(Width, First),
                           High.Open.concat(Low.Open).extractBits(Width, First),
                           std::max(High.Why, Low.Why));
  }
  case Intrinsic::amdgcn_alignbyte: {
    if (!Args[2][0].isKnown())
      return Scalar::open(32, Args[2][0].Why);
    const Scalar &High = Args[0][0], &Low = Args[1][0];
    unsigned First = Args[2][0].Bits.urem(4) * 8;
    return Scalar::partial(High.Bits.concat(Low.Bits).extractBits(32, First),
                           High.Open.concat(Low.Open).extractBits(32, First),
                           std::max(High.Why, Low.Why));
  }
  case Intrinsic::amdgcn_sffbh: {
    const Scalar &A = Args[0][0];
    if (!A.isKnown())
      return Scalar::open(A.getWidth(), A.Why);
    unsigned Count = A.Bits.getNumSignBits();
    return Scalar::known(APInt(A.getWidth(), Count) -
                         (Count == A.getWidth() ? Count + 1 : 0));
  }
  case Intrinsic::amdgcn_cvt_pk_u16:
  case Intrinsic::amdgcn_cvt_pk_i16: {
    const Scalar &A = Args[Index][0];
    if (!A.isKnown())
      return Scalar::open(16, A.Why);
    return Scalar::known(ID == Intrinsic::amdgcn_cvt_pk_i16
                             ? A.Bits.truncSSat(16)
                             : A.Bits.truncUSat(16));
  }
  case Intrinsic::ptrmask:
    return integerBinary(Instruction::And, Args[0][Index], Args[1][Index]);
  case Intrinsic::expect:
  case Intrinsic::expect_with_probability:
  case Intrinsic::ssa_copy:
  case Intrinsic::arithmetic_fence:
  case Intrinsic::launder_invariant_group:
  case Intrinsic::strip_invariant_group:
  // These choose the lanes that run, and pass on an active lane's value.
  case Intrinsic::amdgcn_wqm:
  case Intrinsic::amdgcn_softwqm:
  case Intrinsic::amdgcn_strict_wqm:
  case Intrinsic::amdgcn_wwm:
  case Intrinsic::amdgcn_strict_wwm:
  case Intrinsic::amdgcn_set_inactive:
    return Args[0][Index];
  default:
    return std::nullopt;
  }
}

/// Open bits become zero. Returns null unless \p Ty consists of numbers.
static Constant *toConstant(Type *Ty, ArrayRef<Scalar> Value) {
  if (!Ty->isIntOrIntVectorTy() && !Ty->isFPOrFPVectorTy())
    return nullptr;
  SmallVector<Constant *, 4> Elements;
  for (const Scalar &S : Value)
    Elements.push_back(ConstantExpr::getBitCast(
        ConstantInt::get(Ty->getContext(), S.Bits), Ty->getScalarType()));
  return Ty->isVectorTy() ? ConstantVector::get(Elements) : Elements[0];
}

static void appendLeaves(Constant *C, SmallVectorImpl<Constant *> &Leaves) {
  if (!C->getType()->isStructTy() && !C->getType()->isVectorTy())
    return Leaves.push_back(C);
  for (unsigned I = 0; Constant *Element = C->getAggregateElement(I); ++I)
    appendLeaves(Element, Leaves);
}

static Scalar fromConstant(const Constant *C, unsigned Width) {
  if (auto *Int = dyn_cast<ConstantInt>(C))
    return Scalar::known(Int->getValue());
  if (auto *Float = dyn_cast<ConstantFP>(C);
      Float && !Float->isNaN() && !Float->getValue().isDenormal())
    return Scalar::known(Float->getValue().bitcastToAPInt());
  return isa<PoisonValue>(C) ? Scalar::poison(Width) : Scalar::open(Width);
}

/// Returns false if the folder does not know the intrinsic.
static bool fold(const CallBase &Call, OperandValues Args,
                 const Layout &ResultLayout, MutableArrayRef<Scalar> Result) {
  Function *Callee = Call.getCalledFunction();
  if (!canConstantFoldCallTo(&Call, Callee))
    return false;
  SmallVector<Constant *, 4> Constants, Leaves;
  for (auto [Use, Value] : zip_equal(Call.args(), Args))
    Constants.push_back(toConstant(Use->getType(), Value));
  if (is_contained(Constants, nullptr))
    return false;
  if (Constant *Folded = ConstantFoldCall(&Call, Callee, Constants))
    appendLeaves(Folded, Leaves);
  if (Leaves.size() != Result.size())
    return false;

  bool Elementwise = isTriviallyVectorizable(Callee->getIntrinsicID());
  for (auto [I, S] : enumerate(Result)) {
    S = fromConstant(Leaves[I], ResultLayout.Fields[I].Width);
    std::optional<Taint> Why;
    for (ArrayRef<Scalar> Arg : Args)
      for (const Scalar &In :
           Elementwise &&Arg.size() > 1 ? Arg.slice(I, 1) : Arg)
        if (!In.isKnown())
          Why = std::max(Why.value_or(Taint::None), In.Why);
    if (Why)
      S = Scalar::open(S.getWidth(), *Why);
  }
  return true;
}

Error wavesim::evaluatePureIntrinsic(const FloatRules &Rules,
                                     OperandValues Args,
                                     const Layout &ResultLayout,
                                     MutableArrayRef<Scalar> Result) {
  auto &Call = cast<CallBase>(Rules.I);
  unsigned Done = 0;
  for (; Done != Result.size(); ++Done) {
    std::optional<Scalar> S = integerIntrinsic(Call, Args, Done);
    if (!S)
      S = floatIntrinsic(Rules, Args, Done);
    if (!S)
      break;
    Result[Done] = std::move(*S);
  }
  if (Done != 0 || fold(Call, Args, ResultLayout, Result))
    return Error::success();
  return refuse(ReferenceError::Unsupported,
                "the intrinsic " + Call.getCalledFunction()->getName());
}
