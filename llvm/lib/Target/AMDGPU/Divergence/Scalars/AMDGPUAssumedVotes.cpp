//===- AMDGPUAssumedVotes.cpp - Assumed ballots ---------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "AMDGPUAssumedVotes.h"
#include "Divergence/Exec/AMDGPUEmptyExec.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::PatternMatch;

namespace {
/// A claim that all lanes of a ballot have voted alike.
struct Claim {
  Instruction *Ballot;
  bool Vote;
};
} // namespace

static bool haveSameLanes(Instruction *A, Instruction *B) {
  if (A->getParent() != B->getParent())
    return false;
  if (B->comesBefore(A))
    std::swap(A, B);
  return std::none_of(A->getIterator(), B->getIterator(), [](Instruction &I) {
    return AMDGPU::isKill(I) || AMDGPU::isFunctionCall(I);
  });
}

static std::optional<Claim> matchClaim(Value *V) {
  auto *Cmp = dyn_cast<ICmpInst>(V);
  if (!Cmp || Cmp->getPredicate() != ICmpInst::ICMP_EQ)
    return std::nullopt;
  for (unsigned I : {0, 1}) {
    Value *Votes = Cmp->getOperand(I), *Other = Cmp->getOperand(1 - I);
    if (!match(Votes,
               m_Intrinsic<Intrinsic::amdgcn_ballot>(m_Unless(m_Constant()))))
      continue;
    auto *Ballot = cast<Instruction>(Votes);
    if (match(Other, m_Zero()))
      return Claim{Ballot, false};
    if (match(Other, m_AllOnes()) ||
        (match(Other, m_Intrinsic<Intrinsic::amdgcn_ballot>(m_One())) &&
         haveSameLanes(Ballot, cast<Instruction>(Other))))
      return Claim{Ballot, true};
  }
  return std::nullopt;
}

bool AMDGPU::applyAssumedVote(IntrinsicInst &Assume, unsigned WaveSize) {
  Value *A = Assume.getArgOperand(0), *B = A;
  match(Assume.getArgOperand(0), m_LogicalOr(m_Value(A), m_Value(B)));
  std::optional<Claim> First = matchClaim(A), Second = matchClaim(B);
  // A narrow ballot misses half the wave, and other lanes have not voted.
  if (!First || !Second || First->Ballot != Second->Ballot ||
      First->Ballot->getType()->getIntegerBitWidth() < WaveSize ||
      runsInOtherLanes(*Assume.getFunction()))
    return false;

  IRBuilder<> Builder(&Assume);
  Value *Known = First->Vote == Second->Vote
                     ? Builder.getInt1(First->Vote)
                     : Builder.CreateIsNotNull(First->Ballot);
  DominatorTree DT(*Assume.getFunction());
  First->Ballot->getOperand(0)->replaceUsesWithIf(
      Known, [&](Use &U) { return DT.dominates(&Assume, U); });
  return true;
}
