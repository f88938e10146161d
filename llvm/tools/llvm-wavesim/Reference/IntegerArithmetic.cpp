//===- IntegerArithmetic.cpp - Integer operations -------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Known operands are computed with APInt, and partly open ones with KnownBits.
///
//===----------------------------------------------------------------------===//

#include "Reference/Arithmetic.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Operator.h"

using namespace llvm;
using namespace llvm::wavesim;

Error wavesim::checkDivision(unsigned Opcode, const Scalar &A,
                             const Scalar &B) {
  if (B.Bits.isZero()) {
    if (Error E = B.requireKnown("division by"))
      return E;
    return refuse(ReferenceError::UndefinedBehavior, "division by zero");
  }
  bool Signed = Opcode == Instruction::SDiv || Opcode == Instruction::SRem;
  if (Signed && (B.Bits | B.Open).isAllOnes() && A.Bits.isMinSignedValue())
    return refuse(ReferenceError::UndefinedBehavior,
                  "signed division overflows");
  return Error::success();
}

static APInt computeKnown(unsigned Opcode, const APInt &A, const APInt &B) {
  switch (Opcode) {
  case Instruction::Add:
    return A + B;
  case Instruction::Sub:
    return A - B;
  case Instruction::Mul:
    return A * B;
  case Instruction::UDiv:
    return A.udiv(B);
  case Instruction::SDiv:
    return A.sdiv(B);
  case Instruction::URem:
    return A.urem(B);
  case Instruction::SRem:
    return A.srem(B);
  case Instruction::Shl:
    return A.shl(B);
  case Instruction::LShr:
    return A.lshr(B);
  case Instruction::AShr:
    return A.ashr(B);
  case Instruction::And:
    return A & B;
  case Instruction::Or:
    return A | B;
  case Instruction::Xor:
    return A ^ B;
  }
  llvm_unreachable("not an integer binary operator");
}

static KnownBits computePartial(unsigned Opcode, const KnownBits &A,
                                const KnownBits &B) {
  switch (Opcode) {
  case Instruction::Add:
  case Instruction::Sub:
    return KnownBits::computeForAddSub(Opcode == Instruction::Add,
                                       /*NSW=*/false, /*NUW=*/false, A, B);
  case Instruction::Mul:
    return KnownBits::mul(A, B);
  case Instruction::Shl:
    return KnownBits::shl(A, B);
  case Instruction::LShr:
    return KnownBits::lshr(A, B);
  case Instruction::AShr:
    return KnownBits::ashr(A, B);
  case Instruction::And:
    return A & B;
  case Instruction::Or:
    return A | B;
  case Instruction::Xor:
    return A ^ B;
  default:
    return KnownBits(A.getBitWidth());
  }
}

/// Whether the operands break a promise that a flag of \p Op makes.
static bool breaksFlags(const Operator &Op, const APInt &A, const APInt &B) {
  using CheckedOperation = APInt (APInt::*)(const APInt &, bool &) const;
  auto Wraps = [&](CheckedOperation Signed, CheckedOperation Unsigned) {
    bool SignedWrap, UnsignedWrap;
    (void)(A.*Signed)(B, SignedWrap);
    (void)(A.*Unsigned)(B, UnsignedWrap);
    auto &Flags = cast<OverflowingBinaryOperator>(Op);
    return (SignedWrap && Flags.hasNoSignedWrap()) ||
           (UnsignedWrap && Flags.hasNoUnsignedWrap());
  };
  switch (Op.getOpcode()) {
  case Instruction::Add:
    return Wraps(&APInt::sadd_ov, &APInt::uadd_ov);
  case Instruction::Sub:
    return Wraps(&APInt::ssub_ov, &APInt::usub_ov);
  case Instruction::Mul:
    return Wraps(&APInt::smul_ov, &APInt::umul_ov);
  case Instruction::Shl:
    return Wraps(&APInt::sshl_ov, &APInt::ushl_ov);
  case Instruction::UDiv:
    return !A.urem(B).isZero();
  case Instruction::SDiv:
    return !A.srem(B).isZero();
  case Instruction::LShr:
  case Instruction::AShr:
    return B.ugt(A.countr_zero());
  case Instruction::Or:
    return A.intersects(B);
  }
  llvm_unreachable("the operator has no flags");
}

static bool hasFlags(const Operator *Op) {
  return Op && Op->getRawSubclassOptionalData();
}

Scalar wavesim::integerBinary(unsigned Opcode, const Scalar &A, const Scalar &B,
                              const Operator *Op) {
  unsigned Width = A.getWidth();
  bool IsShift = Instruction::isShift(Opcode);
  if (IsShift && B.Bits.uge(Width))
    return Scalar::poison(Width);
  if (A.isKnown() && B.isKnown()) {
    if (hasFlags(Op) && breaksFlags(*Op, A.Bits, B.Bits))
      return Scalar::poison(Width);
    return Scalar::known(computeKnown(Opcode, A.Bits, B.Bits));
  }

  Taint Why = std::max(A.Why, B.Why);
  if (hasFlags(Op) || (IsShift && (B.Bits | B.Open).uge(Width)))
    return Scalar::open(Width, Why);
  return Scalar::partial(
      computePartial(Opcode, A.toKnownBits(), B.toKnownBits()), Why);
}

static std::optional<bool>
comparePartial(CmpInst::Predicate P, const KnownBits &A, const KnownBits &B) {
  switch (P) {
  case CmpInst::ICMP_EQ:
    return KnownBits::eq(A, B);
  case CmpInst::ICMP_NE:
    return KnownBits::ne(A, B);
  case CmpInst::ICMP_UGT:
    return KnownBits::ugt(A, B);
  case CmpInst::ICMP_UGE:
    return KnownBits::uge(A, B);
  case CmpInst::ICMP_SGT:
    return KnownBits::sgt(A, B);
  case CmpInst::ICMP_SGE:
    return KnownBits::sge(A, B);
  default:
    return comparePartial(CmpInst::getSwappedPredicate(P), B, A);
  }
}

Scalar wavesim::integerCompare(CmpInst::Predicate P, const Scalar &A,
                               const Scalar &B) {
  if (A.isKnown() && B.isKnown())
    return Scalar::known(1, ICmpInst::compare(A.Bits, B.Bits, P));
  Taint Why = std::max(A.Why, B.Why);
  std::optional<bool> Holds =
      comparePartial(P, A.toKnownBits(), B.toKnownBits());
  if (!Holds || Why == Taint::Poison)
    return Scalar::open(1, Why);
  return Scalar::known(1, *Holds);
}

Scalar wavesim::integerCast(unsigned Opcode, const Scalar &A, unsigned Width,
                            const Operator *Op) {
  if (hasFlags(Op)) {
    if (!A.isKnown())
      return Scalar::open(Width, A.Why);
    auto *Trunc = dyn_cast<TruncInst>(Op);
    if (Trunc ? (Trunc->hasNoUnsignedWrap() && !A.Bits.isIntN(Width)) ||
                    (Trunc->hasNoSignedWrap() && !A.Bits.isSignedIntN(Width))
              : A.Bits.isNegative())
      return Scalar::poison(Width);
  }
  if (Opcode == Instruction::SExt)
    return Scalar::partial(A.Bits.sextOrTrunc(Width), A.Open.sextOrTrunc(Width),
                           A.Why);
  return Scalar::partial(A.Bits.zextOrTrunc(Width), A.Open.zextOrTrunc(Width),
                         A.Why);
}

Scalar wavesim::choose(const Scalar &Condition, const Scalar &IfTrue,
                       const Scalar &IfFalse) {
  if (Condition.isKnown())
    return Condition.Bits.isOne() ? IfTrue : IfFalse;
  Scalar Both = Scalar::either(IfTrue, IfFalse);
  // One poison arm does not make the result certain to be poison.
  Taint Arms = std::min(Both.Why, Taint::Undef);
  return Scalar::partial(Both.Bits, Both.Open, std::max(Arms, Condition.Why));
}

Scalar wavesim::integerMinMax(CmpInst::Predicate P, const Scalar &A,
                              const Scalar &B) {
  return choose(integerCompare(P, A, B), A, B);
}
