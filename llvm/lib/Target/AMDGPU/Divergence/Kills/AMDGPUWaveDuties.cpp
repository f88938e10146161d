//===- AMDGPUWaveDuties.cpp - What duties depend on -----------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "AMDGPUWaveDuties.h"
#include "Divergence/Exec/AMDGPUEmptyExec.h"
#include "llvm/Analysis/IteratedDominanceFrontier.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/PostDominators.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Operator.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace llvm;
using namespace llvm::AMDGPU;

WaveDuties::WaveDuties(Function &F, bool UsesGlobalISel)
    : UsesGlobalISel(UsesGlobalISel) {
  for (Instruction &I : make_filter_range(instructions(F), mustRunWithoutLanes))
    Inputs.insert(&I);

  PostDominatorTree PDT(F);
  SmallPtrSet<BasicBlock *, 8> Blocks;
  for (unsigned Next = 0; Next != Inputs.size();) {
    for (; Next != Inputs.size(); ++Next) {
      Instruction *I = Inputs[Next];
      Blocks.insert(I->getParent());
      if (auto *Phi = dyn_cast<PHINode>(I))
        Blocks.insert(Phi->block_begin(), Phi->block_end());
      for (Value *Op : I->operands())
        if (auto *Def = dyn_cast<Instruction>(Op))
          Inputs.insert(Def);
    }

    // Without a lane, a divergent branch goes one way whatever its condition.
    ReverseIDFCalculator Frontier(PDT);
    Frontier.setDefiningBlocks(Blocks);
    SmallVector<BasicBlock *> Deciders;
    Frontier.calculate(Deciders);
    for (BasicBlock *BB : Deciders)
      if (!opensIf(*BB) && !closesLoop(*BB))
        Inputs.insert(BB->getTerminator());
  }
}

/// Return true if \p I, with operands in SGPRs, is selected for the scalar
/// unit.
static bool staysScalar(const Instruction &I, const LoopInfo &LI) {
  if (!I.getType()->isIntegerTy(32) && !I.getType()->isPointerTy())
    return false;
  if (const auto *Load = dyn_cast<LoadInst>(&I))
    return is_contained(
               {AMDGPUAS::CONSTANT_ADDRESS, AMDGPUAS::CONSTANT_ADDRESS_32BIT},
               Load->getPointerAddressSpace()) &&
           Load->isSimple() && Load->getAlign() >= 4;
  // Any other phi may follow a branch that goes either way without a lane.
  if (isa<PHINode>(I))
    return LI.isLoopHeader(I.getParent());
  return I.isShift() || I.isBitwiseLogicOp() ||
         isa<AddOperator, SubOperator, MulOperator, GetElementPtrInst>(I);
}

bool WaveDuties::keepLoopRunning(BranchInst &Latch, const LoopInfo &LI) const {
  // Any other condition goes through vcc, and is masked with exec.
  auto *Compare = dyn_cast<ICmpInst>(Latch.getCondition());
  if (!dependOn(Latch) || !Compare || !Compare->hasOneUse() ||
      Compare->getParent() != Latch.getParent() ||
      !Compare->getOperand(0)->getType()->isIntegerTy(32) || UsesGlobalISel ||
      !Latch.hasMetadata("amdgpu.uniform") ||
      LI.getLoopFor(Latch.getParent())->getExitingBlock() != Latch.getParent())
    return false;

  SmallSetVector<Instruction *, 8> Count;
  Count.insert(Compare);
  for (unsigned Next = 0; Next != Count.size(); ++Next)
    for (Value *Op : Count[Next]->operands())
      if (auto *Def = dyn_cast<Instruction>(Op))
        Count.insert(Def);
  return all_of(drop_begin(Count),
                [&](const Instruction *I) { return staysScalar(*I, LI); });
}
