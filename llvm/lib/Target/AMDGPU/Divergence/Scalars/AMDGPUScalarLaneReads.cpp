//===- AMDGPUScalarLaneReads.cpp - Compute after a lane is read -----------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "AMDGPUScalarLaneReads.h"
#include "Utils/AMDGPUBaseInfo.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::PatternMatch;

static bool isLaneRead(const Instruction &I) {
  return match(&I, m_Intrinsic<Intrinsic::amdgcn_readfirstlane>());
}

/// Return the calls of \p F, and what their operands are computed from.
static SetVector<const Instruction *> findSourcesOfCalls(const Function &F) {
  SetVector<const Instruction *> Sources;
  for (const Instruction &I : instructions(F))
    if (isa<CallBase>(I) && !isLaneRead(I))
      Sources.insert(&I);
  for (unsigned N = 0; N != Sources.size(); ++N)
    if (!isLaneRead(*Sources[N]) && !isa<LoadInst>(Sources[N]))
      for (const Value *V : Sources[N]->operand_values())
        if (const auto *I = dyn_cast<Instruction>(V))
          Sources.insert(I);
  return Sources;
}

bool AMDGPU::computeAfterLaneReads(Function &F) {
  SmallVector<Instruction *> Reads(
      make_pointer_range(make_filter_range(instructions(F), isLaneRead)));
  if (Reads.empty())
    return false;
  const SetVector<const Instruction *> SourcesOfCalls = findSourcesOfCalls(F);

  SmallPtrSet<const Instruction *, 8> Scalars;
  bool Changed = false;
  for (Instruction *Read : Reads) {
    Scalars.insert(Read);
    if (SourcesOfCalls.contains(Read))
      continue;

    // A scalar of another block may have left a divergent loop.
    auto IsScalar = [&](const Value *V) {
      if (const auto *I = dyn_cast<Instruction>(V))
        return I->getParent() == Read->getParent() && Scalars.contains(I);
      const auto *Arg = dyn_cast<Argument>(V);
      return isa<ConstantInt>(V) || (Arg && isArgPassedInSGPR(Arg));
    };
    auto IsMovable = [&](const BinaryOperator *Op) {
      return Op && Op->getParent() == Read->getParent() && Op->hasOneUse() &&
             Op->getType()->isIntegerTy(32) && !Op->isIntDivRem() &&
             IsScalar(Op->getOperand(0)) != IsScalar(Op->getOperand(1));
    };
    while (IsMovable(dyn_cast<BinaryOperator>(Read->getOperand(0)))) {
      auto *Op = cast<BinaryOperator>(Read->getOperand(0));
      Use &Vector = Op->getOperandUse(IsScalar(Op->getOperand(0)));
      Read->replaceAllUsesWith(Op);
      Read->setOperand(0, Vector);
      Vector.set(Read);
      Op->moveAfter(Read);
      Scalars.insert(Op);
      Changed = true;
    }
  }
  return Changed;
}
