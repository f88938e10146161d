//===- Guide.cpp - Chooses launches that reach new code -------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Inputs/Guide.h"
#include "Models/Scene.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/Module.h"
#include <cmath>

using namespace llvm;
using namespace llvm::wavesim;

void Guide::learn(const Recipe &From, DenseSet<const Value *> Points,
                  bool Compared, bool IsNew) {
  for (const Value *Point : Points) {
    IsNew |= Seen.insert(Point).second;
    IsNew |= Compared && Covered.insert(Point).second;
  }
  TargetsAreStale |= IsNew;
  // A few tame launches are kept anyway, as changes to them are seldom refused.
  if (IsNew || (Compared && From.TameLanes && Pool.size() < 16))
    Pool.push_back({From, std::move(Points), Compared});
}

static bool isKillOnCondition(const Instruction &I) {
  auto *Call = dyn_cast<IntrinsicInst>(&I);
  return Call &&
         (Call->getIntrinsicID() == Intrinsic::amdgcn_kill ||
          Call->getIntrinsicID() == Intrinsic::amdgcn_wqm_demote) &&
         !isa<Constant>(Call->getArgOperand(0));
}

void Guide::findTargets() {
  Targets.clear();
  for (const Function &F : *Uses.F.getParent()) {
    for (const BasicBlock &BB : F) {
      for (const Instruction &I : BB)
        if (isKillOnCondition(I) && Seen.contains(&I) &&
            !Covered.contains(I.getNextNode()))
          Targets.insert(Targets.end(), 8, &I);
      if (!Seen.contains(&BB) || succ_size(&BB) < 2)
        continue;
      SetVector<const BasicBlock *> Behind;
      Behind.insert(&BB);
      uint64_t Size = 0;
      for (size_t N = 0; N != Behind.size() && N != 64; ++N)
        for (const BasicBlock *Next : successors(Behind[N]))
          if (!Covered.contains(Next) && Behind.insert(Next))
            Size += Next->size();
      // Code that is reached already needs only a launch that is not refused.
      if (!Covered.contains(&BB) && all_of(successors(&BB), [&](auto *Next) {
            return Seen.contains(Next);
          }))
        Size = std::min<uint64_t>(Size, 1);
      Targets.insert(Targets.end(), std::ceil(std::sqrt(Size)), &BB);
    }
  }
}

const Guide::Slice &Guide::getSlice(const Value &Target) {
  auto [It, IsNew] = Slices.try_emplace(&Target);
  Slice &S = It->second;
  if (!IsNew)
    return S;
  // The nearest inputs come first.
  constexpr unsigned MaxValues = 200;
  SetVector<const Value *> Values;
  auto *BB = dyn_cast<BasicBlock>(&Target);
  Values.insert(BB ? BB->getTerminator() : &Target);
  for (size_t N = 0; N != Values.size() && N != MaxValues; ++N) {
    const Value *V = Values[N];
    auto *Arg = dyn_cast<Argument>(V);
    auto *Extract = dyn_cast<ExtractElementInst>(V);
    if (Arg && Arg->getParent() != &Uses.F) {
      for (const User *U : Arg->getParent()->users())
        if (auto *Call = dyn_cast<CallInst>(U);
            Call && Call->getCalledFunction() == Arg->getParent())
          Values.insert(Call->getArgOperand(Arg->getArgNo()));
    } else if (Extract && isInput(*Extract->getVectorOperand()) &&
               isa<ConstantInt>(Extract->getIndexOperand()) &&
               Extract->getType()->getScalarSizeInBits() == 32) {
      S.Sites.push_back({Extract->getVectorOperand(),
                         cast<ConstantInt>(Extract->getIndexOperand())
                             ->getLimitedValue(1024)});
    } else if (isInput(*V)) {
      TypeSize Bits = V->getType()->getPrimitiveSizeInBits();
      for (unsigned Word = 0; Word * 32 < Bits.getKnownMinValue(); ++Word)
        if (Uses.get({V, Word}) < Role::AddressLow)
          S.Sites.push_back({V, Word});
    } else if (auto *I = dyn_cast<Instruction>(V)) {
      S.Source.addConstants(*I);
      S.UsesScene |= readsScene(*I);
      for (const Value *Operand : I->operand_values())
        if (isa<Argument, Instruction>(Operand))
          Values.insert(Operand);
      // The branches ahead of a phi choose its value.
      if (auto *Phi = dyn_cast<PHINode>(I))
        for (const BasicBlock *From : Phi->blocks())
          if (const BasicBlock *Above = From->getSinglePredecessor();
              Above && isa<Constant>(Phi->getIncomingValueForBlock(From)))
            Values.insert(Above->getTerminator());
    }
  }
  return S;
}

void Guide::changeInput(Recipe &R, const Slice &S) {
  Site Where = S.Sites[Dice.below(Dice.between(1, S.Sites.size()))];
  Style Values = Dice.pick({Style::Compared, Style::Compared, Style::Compared,
                            Style::Boundary, Style::Boundary, Style::Tame,
                            Style::Tame, Style::Small, Style::Any});
  uint32_t Word = drawWord(S.Source, Dice, Values, Uses.get(Where));
  R.Pins[Where] = {Word, Dice.percent(85)};
}

Occupancy Guide::pickLanes() {
  if (IsThrifty)
    return Occupancy::One;
  return Dice.pick({Occupancy::Full, Occupancy::Prefix, Occupancy::Few,
                    Occupancy::Scattered, Occupancy::Few, Occupancy::One});
}

/// Changes what is not a number.
void Guide::changeSetting(Recipe &R) {
  if (Uses.usesScene() && Dice.percent(60)) {
    R.Scene = Dice.below(4096 * Scene::NumRanges);
    if (Dice.percent(25))
      *R.Scene |= Scene::NumVaryingRanges;
  } else if (R.TameLanes) {
    R.TameLanes = pickLanes();
    R.Variety = Dice.pick({Spread::Lanes, Spread::Quads, Spread::None});
  } else {
    R.TameLanes = pickLanes();
  }
}

bool Guide::hasTargets() {
  if (std::exchange(TargetsAreStale, false))
    findTargets();
  return !Targets.empty();
}

Recipe Guide::propose() {
  Recipe R = {Seed, (1U << 31) + NumProposed++};
  // With nothing to aim at, the seeded series goes on as well.
  if (NumProposed > 4 && !hasTargets() && !IsThrifty && Dice.percent(40))
    return R;
  if (NumProposed <= 4 || Pool.empty() ||
      Dice.percent(hasTargets() ? 20 : 70)) {
    R.TameLanes =
        NumProposed <= 2 && !IsThrifty ? Occupancy::Full : pickLanes();
    R.Variety = Dice.pick({Spread::Lanes, Spread::Quads});
    return R;
  }

  const Value *Target = hasTargets() ? Dice.pick(Targets) : nullptr;
  SmallVector<const Entry *> Candidates;
  for (const Entry &E : Pool)
    if (!Target || E.Points.contains(Target))
      Candidates.append(
          1 + 2 * E.Compared + 3 * (E.Compared && E.From.TameLanes), &E);
  const Entry &Parent = *Dice.pick(Candidates);
  R = Parent.From;
  if (IsThrifty)
    R.TameLanes = pickLanes();

  const Slice &S = getSlice(Target ? *Target : Uses.F.getEntryBlock());
  if (S.Sites.empty() ||
      Dice.percent(Parent.Compared && !S.UsesScene ? 25 : 60))
    changeSetting(R);
  // A launch that was refused may have the right pins and the wrong rest.
  if (!Parent.Compared && Dice.percent(50)) {
    R.Index = (1U << 31) + NumProposed;
    R.TameLanes = pickLanes();
  }
  for (unsigned Count = Dice.pick({1, 1, 2, 4}); Count && !S.Sites.empty();
       --Count)
    changeInput(R, S);
  return R;
}
