//===- AMDGPUUndefinedLanes.cpp - Phis of a value and undef ---------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "AMDGPUUndefinedLanes.h"
#include "llvm/ADT/GenericUniformityImpl.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/Analysis/UniformityAnalysis.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

static bool isUndef(const Value *V) { return isa<UndefValue>(V); }

static bool isPhiWithUndef(const Instruction &I) {
  const auto *Phi = dyn_cast<PHINode>(&I);
  return Phi && any_of(Phi->incoming_values(), isUndef) &&
         Phi->hasConstantOrUndefValue();
}

/// Take the phi's own value where it is at hand, as that keeps the phi uniform.
static void define(PHINode &Phi, const DominatorTree &DT) {
  Value *Filler = Constant::getNullValue(Phi.getType());
  for (Value *V : Phi.incoming_values())
    if (!isUndef(V) && V != &Phi && DT.dominates(V, &Phi))
      Filler = V;
  for (Use &U : Phi.incoming_values())
    if (isUndef(U))
      U.set(Filler);
}

bool AMDGPU::defineUndefinedLanes(Function &F, ArrayRef<Use *> ScalarOperands,
                                  const TargetTransformInfo &TTI) {
  SetVector<Instruction *> Sources;
  auto Add = [&](Value *V) {
    if (auto *I = dyn_cast<Instruction>(V))
      Sources.insert(I);
  };
  for (Use *U : ScalarOperands)
    Add(*U);
  for (Instruction &I : instructions(F))
    if (isa<FreezeInst>(I))
      Add(&I);
  if (Sources.empty() || none_of(instructions(F), isPhiWithUndef) ||
      !TTI.hasBranchDivergence(&F))
    return false;

  DominatorTree DT(F);
  CycleInfo CI;
  CI.compute(F);
  UniformityInfo UA(DT, CI, &TTI);
  UA.compute();
  if (!UA.hasDivergence())
    return false;

  bool Changed = false;
  for (unsigned N = 0; N != Sources.size(); ++N) {
    Instruction *I = Sources[N];
    if (UA.isDivergent(I) || I->mayReadOrWriteMemory())
      continue;
    for_each(I->operand_values(), Add);
    if (isPhiWithUndef(*I)) {
      define(cast<PHINode>(*I), DT);
      Changed = true;
    }
  }
  return Changed;
}
