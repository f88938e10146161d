//===- AMDGPUSplitLoopHeaders.cpp - One header for each loop --------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
/// \file
/// After this pass, every loop of a structurized function has its own header.
///
/// The wave runs each back edge as a loop of its own: lanes that leave at an
/// inner latch wait there for the others. StructurizeCFG lets nested loops
/// share a header, and to LoopInfo and CycleInfo they are then one loop.
/// Uniformity analysis and LCSSA would miss the values that leave the inner
/// one.
//
//===----------------------------------------------------------------------===//

#include "AMDGPUSplitLoopHeaders.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/Function.h"
#include "llvm/IR/Instructions.h"
#include "llvm/InitializePasses.h"
#include "llvm/Pass.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;

#define DEBUG_TYPE "amdgpu-split-loop-headers"

/// If several loops start at \p Header, give the outermost a new header.
static bool splitOutermostLoop(BasicBlock &Header, DominatorTree &DT) {
  SmallSetVector<BasicBlock *, 4> Latches, Moved;
  for (BasicBlock *Pred : predecessors(&Header)) {
    if (!isa<BranchInst>(Pred->getTerminator()))
      return false;
    bool IsLatch = DT.isReachableFromEntry(Pred) && DT.dominates(&Header, Pred);
    (IsLatch ? Latches : Moved).insert(Pred);
  }
  if (Latches.size() < 2)
    return false;

  // In a structurized nest, each latch dominates those of the loops around it.
  BasicBlock *Outermost = Latches.front();
  for (BasicBlock *Latch : Latches) {
    if (DT.dominates(Outermost, Latch))
      Outermost = Latch;
    else if (!DT.dominates(Latch, Outermost))
      return false;
  }

  Moved.insert(Outermost);
  return SplitBlockPredecessors(&Header, Moved.getArrayRef(), ".outer", &DT);
}

namespace {

class AMDGPUSplitLoopHeaders : public FunctionPass {
public:
  static char ID;

  AMDGPUSplitLoopHeaders() : FunctionPass(ID) {}

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.addRequired<DominatorTreeWrapperPass>();
    AU.addPreserved<DominatorTreeWrapperPass>();
  }

  bool runOnFunction(Function &F) override {
    DominatorTree &DT = getAnalysis<DominatorTreeWrapperPass>().getDomTree();
    bool Changed = false;
    for (BasicBlock &BB : F)
      while (splitOutermostLoop(BB, DT))
        Changed = true;
    return Changed;
  }
};

} // namespace

char AMDGPUSplitLoopHeaders::ID = 0;
char &llvm::AMDGPUSplitLoopHeadersID = AMDGPUSplitLoopHeaders::ID;

INITIALIZE_PASS_BEGIN(AMDGPUSplitLoopHeaders, DEBUG_TYPE,
                      "AMDGPU split shared loop headers", false, false)
INITIALIZE_PASS_DEPENDENCY(DominatorTreeWrapperPass)
INITIALIZE_PASS_END(AMDGPUSplitLoopHeaders, DEBUG_TYPE,
                    "AMDGPU split shared loop headers", false, false)
