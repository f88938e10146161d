//===- Numbers.cpp - Made-up numbers --------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Inputs/Numbers.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"

using namespace llvm;
using namespace llvm::wavesim;

Numbers::Numbers(const Function &F) {
  for (const Instruction &I : instructions(F)) {
    LoadsFloats |= isa<LoadInst>(I) && I.getType()->isFPOrFPVectorTy();
    addConstants(I);
  }
}

void Numbers::addConstants(const Instruction &I) {
  if (!isa<CmpInst, SwitchInst>(I))
    return;
  for (const Value *Operand : I.operand_values()) {
    if (auto *Int = dyn_cast<ConstantInt>(Operand))
      Integers.push_back(Int->getValue());
    else if (auto *Float = dyn_cast<ConstantFP>(Operand))
      Floats.push_back(Float->getValue());
  }
}

static Style pickStyle(Random &R, Style Values) {
  if (Values != Style::Blend)
    return Values;
  return R.pick({Style::Small, Style::Boundary, Style::Any});
}

static APInt drawBits(Random &R, unsigned Width) {
  SmallVector<uint64_t, 1> Words(APInt::getNumWords(Width));
  for (uint64_t &Word : Words)
    Word = R.next();
  return APInt(Width, Words);
}

APInt Numbers::drawInteger(Random &R, Style Values, unsigned Width) const {
  Style S = pickStyle(R, Values);
  if (S == Style::Compared && !Integers.empty())
    return R.pick(Integers).sextOrTrunc(Width);
  if (S == Style::Tame)
    return APInt(64, R.pick({0, 1, 1, 2, 2, 3, 4, 4, 8, 8, 16, 16, 32, 64}))
        .zextOrTrunc(Width);
  if (S == Style::Small)
    return APInt(64, R.below(R.pick({4, 8, 8, 32}))).zextOrTrunc(Width);
  if (S == Style::Any) {
    APInt Bits = drawBits(R, Width);
    return R.percent(30) ? Bits.lshr(R.below(Width)) : Bits;
  }
  APInt Edge(Width, 0);
  if (!Integers.empty() && R.percent(60))
    Edge = R.pick(Integers).sextOrTrunc(Width);
  else if (R.percent(70))
    Edge.setBit(R.percent(50) ? Width - 1 : R.below(Width));
  return Edge +
         APInt(64, R.pick({-1, 0, 0, 1}), /*isSigned=*/true).sextOrTrunc(Width);
}

APInt Numbers::drawFloat(Random &R, Style Values,
                         const fltSemantics &Semantics) const {
  Style S = pickStyle(R, Values);
  APFloat V(0.0);
  if (S == Style::Tame)
    V = APFloat(R.between(1, 4096) / 4096.0 * R.pick({1, 1, 1, 1, 2, 8}));
  else if (S == Style::Small)
    V = APFloat((int(R.below(17)) - 8) / 2.0);
  else if (S == Style::Any)
    V = APFloat(int32_t(R.next()) / double(1 << 24));
  else if (!Floats.empty() && (S == Style::Compared || R.percent(60)))
    V = R.pick(Floats);
  else
    V = R.pick({APFloat::getZero(Semantics), APFloat::getInf(Semantics),
                APFloat::getQNaN(Semantics), APFloat::getLargest(Semantics),
                APFloat::getSmallestNormalized(Semantics),
                APFloat(Semantics, 1)});
  bool LosesInfo;
  V.convert(Semantics, RoundingMode::NearestTiesToEven, &LosesInfo);
  if (S == Style::Boundary) {
    if (R.percent(20))
      V.changeSign();
    if (R.percent(40))
      V.next(/*nextDown=*/R.percent(50));
  }
  return V.bitcastToAPInt();
}

APInt Numbers::draw(Random &R, Style Values, Type *Ty) const {
  if (Ty->isFloatingPointTy())
    return drawFloat(R, Values, Ty->getFltSemantics());
  return drawInteger(R, Values, std::max(Ty->getScalarSizeInBits(), 1u));
}

uint32_t Numbers::drawWord(Random &R, Style Values, bool PreferFloat) const {
  return (PreferFloat && LoadsFloats
              ? drawFloat(R, Values, APFloat::IEEEsingle())
              : drawInteger(R, Values, 32))
      .getZExtValue();
}
