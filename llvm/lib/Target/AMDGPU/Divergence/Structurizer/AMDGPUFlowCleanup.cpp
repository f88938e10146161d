//===- AMDGPUFlowCleanup.cpp - Tidy the graph of a function ---------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "AMDGPUFlowCleanup.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/Instructions.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Local.h"
#include "llvm/Transforms/Utils/LoopUtils.h"

using namespace llvm;

BranchInst *AMDGPU::getConditionalBranch(BasicBlock &BB) {
  auto *Br = dyn_cast<BranchInst>(BB.getTerminator());
  return Br && Br->isConditional() ? Br : nullptr;
}

/// Give \p I a phi in each exit block of \p L that has one predecessor and uses
/// it. Return true if no other use is outside \p L. The general way makes a phi
/// in every exit first, which is quadratic if each has a value of its own.
static bool closeUsesInExitBlocks(Instruction &I, const Loop &L) {
  SmallDenseMap<BasicBlock *, PHINode *> Phis;
  bool IsClosed = true;
  for (Use *U : to_vector(make_pointer_range(I.uses()))) {
    auto *User = cast<Instruction>(U->getUser());
    auto *UserPhi = dyn_cast<PHINode>(User);
    BasicBlock *BB =
        UserPhi ? UserPhi->getIncomingBlock(*U) : User->getParent();
    if (L.contains(BB))
      continue;
    BasicBlock *Pred = BB->getSinglePredecessor();
    if (!Pred || !L.contains(Pred)) {
      IsClosed = false;
      continue;
    }
    PHINode *&Phi = Phis[BB];
    if (!Phi) {
      Phi =
          PHINode::Create(I.getType(), 1, I.getName() + ".lcssa", BB->begin());
      Phi->addIncoming(&I, Pred);
    }
    U->set(Phi);
  }
  return IsClosed;
}

void AMDGPU::closeLoops(Function &F, const DominatorTree &DT,
                        const LoopInfo &LI) {
  SmallVector<Instruction *> LiveOut;
  for (BasicBlock &BB : F) {
    const Loop *L = LI.getLoopFor(&BB);
    if (!L)
      continue;
    for (Instruction &I : BB)
      if (!I.getType()->isTokenTy() && !closeUsesInExitBlocks(I, *L))
        LiveOut.push_back(&I);
  }
  formLCSSAForInstructions(LiveOut, DT, LI, /*SE=*/nullptr);
}

bool AMDGPU::foldBranchesToOneBlock(Function &F) {
  bool Changed = false;
  for (BasicBlock &BB : F)
    if (BranchInst *Br = getConditionalBranch(BB);
        Br && Br->getSuccessor(0) == Br->getSuccessor(1))
      Changed |= ConstantFoldTerminator(&BB, /*DeleteDeadConditions=*/true);
  return Changed;
}

bool AMDGPU::foldEmptyBlocks(Function &F, const CycleInfo &CI) {
  auto IsEntry = [&](BasicBlock *BB) {
    const Cycle *C = CI.getCycle(BB);
    return C && C->isEntry(BB);
  };
  // If a header took the place of a join, its counters would be divergent.
  auto IsPlainBackEdge = [&](BasicBlock &BB, BasicBlock *Header) {
    return CI.getCycle(Header) == CI.getCycle(&BB) && BB.getSinglePredecessor();
  };
  SmallVector<BasicBlock *> Empty;
  for (BasicBlock &BB : drop_begin(F)) {
    auto *Br = dyn_cast<BranchInst>(BB.getFirstNonPHIOrDbg());
    if (Br && Br->isUnconditional() && !IsEntry(&BB) &&
        (!IsEntry(Br->getSuccessor(0)) ||
         IsPlainBackEdge(BB, Br->getSuccessor(0))))
      Empty.push_back(&BB);
  }
  bool Changed = false;
  for (BasicBlock *BB : Empty)
    Changed |= TryToSimplifyUncondBranchFromEmptyBlock(BB);
  return Changed;
}

void AMDGPU::splitExitsToBooleanPhis(Function &F) {
  DominatorTree DT(F);
  LoopInfo LI(DT);
  SmallVector<std::pair<BasicBlock *, BasicBlock *>> Exits;
  for (BasicBlock &BB : F) {
    if (BB.getSinglePredecessor() || none_of(BB.phis(), [](PHINode &Phi) {
          return Phi.getType()->isIntegerTy(1);
        }))
      continue;
    for (BasicBlock *Pred : predecessors(&BB))
      if (const Loop *L = LI.getLoopFor(Pred); L && !L->contains(&BB))
        Exits.emplace_back(Pred, &BB);
  }
  for (auto [From, To] : Exits)
    SplitCriticalEdge(From, To);
}
