//===- AMDGPUScalarLaneReads.cpp - Compute after a lane is read -----------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "AMDGPUScalarLaneReads.h"
#include "Utils/AMDGPUBaseInfo.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::PatternMatch;

bool AMDGPU::computeAfterLaneReads(BasicBlock &BB) {
  // Only those of this block. One from a divergent loop differs between lanes.
  SmallPtrSet<const Value *, 8> Scalars;
  auto IsScalar = [&](const Value *V) {
    const auto *Arg = dyn_cast<Argument>(V);
    return isa<ConstantInt>(V) || Scalars.contains(V) ||
           (Arg && isArgPassedInSGPR(Arg));
  };
  auto GetMovable = [&](Value *V) -> BinaryOperator * {
    auto *Op = dyn_cast<BinaryOperator>(V);
    if (!Op || Op->getParent() != &BB || !Op->hasOneUse() ||
        !Op->getType()->isIntegerTy(32) || Op->isIntDivRem())
      return nullptr;
    return IsScalar(Op->getOperand(0)) != IsScalar(Op->getOperand(1)) ? Op
                                                                      : nullptr;
  };

  bool Changed = false;
  for (Instruction &Read : make_early_inc_range(BB)) {
    if (!match(&Read, m_Intrinsic<Intrinsic::amdgcn_readfirstlane>()))
      continue;
    Scalars.insert(&Read);
    while (BinaryOperator *Op = GetMovable(Read.getOperand(0))) {
      Use &Vector = Op->getOperandUse(IsScalar(Op->getOperand(0)));
      Read.replaceAllUsesWith(Op);
      Read.setOperand(0, Vector);
      Vector.set(&Read);
      Op->moveAfter(&Read);
      Scalars.insert(Op);
      Changed = true;
    }
  }
  return Changed;
}
