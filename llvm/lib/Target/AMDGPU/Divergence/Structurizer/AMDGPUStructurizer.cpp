//===- AMDGPUStructurizer.cpp - Structurize for a wave --------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
/// \file
/// After this pass, every branch that uniformity analysis calls divergent has
/// the shape that AMDGPUFlowBuilder.h describes. Uniform branches stay as they
/// are wherever no lanes wait for them, and so does a function that has no
/// others. Divergent exits must have been unified.
//
//===----------------------------------------------------------------------===//

#include "AMDGPUStructurizer.h"
#include "Divergence/Exec/AMDGPUEmptyExec.h"
#include "Divergence/Exec/AMDGPUFreshUniformity.h"
#include "Divergence/Kills/AMDGPUKillGuards.h"
#include "Divergence/Structurizer/AMDGPUConvergenceTokens.h"
#include "Divergence/Structurizer/AMDGPUCycleDispatch.h"
#include "Divergence/Structurizer/AMDGPUFlowBuilder.h"
#include "Divergence/Structurizer/AMDGPUFlowCleanup.h"
#include "Divergence/Structurizer/AMDGPUFlowValues.h"
#include "Divergence/Structurizer/AMDGPUStackRestores.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/CodeGen/TargetPassConfig.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/Instructions.h"
#include "llvm/InitializePasses.h"
#include "llvm/Pass.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;

#define DEBUG_TYPE "amdgpu-structurizer"

static cl::opt<unsigned> MaxRounds(
    "amdgpu-structurizer-rounds", cl::Hidden, cl::init(4),
    cl::desc("Attempts to keep uniform branches before all are structurized"));

static constexpr unsigned MaxFlaggedExits = 16;

namespace {

using BlockSet = DenseSet<const BasicBlock *>;

class Structurizer {
public:
  Structurizer(Function &F, const TargetTransformInfo &TTI, bool Optimize)
      : F(F), TTI(TTI), Optimize(Optimize) {}
  bool run();

private:
  void analyze();
  bool mergeManyExits();
  bool structurize();

  Function &F;
  const TargetTransformInfo &TTI;
  /// Without this, empty blocks stay, for a debugger to stop in.
  const bool Optimize;
  DominatorTree DT;
  CycleInfo CI;
  /// The blocks that end in a conditional branch, by its kind.
  BlockSet Divergent, Uniform;
  DenseSet<const PHINode *> UniformPhis;
};

} // namespace

void Structurizer::analyze() {
  UniformityInfo UA = AMDGPU::computeUniformity(F, TTI, DT, CI);
  Divergent.clear();
  Uniform.clear();
  UniformPhis.clear();
  for (BasicBlock &BB : F) {
    if (BranchInst *Br = AMDGPU::getConditionalBranch(BB))
      (UA.isDivergent(Br) ? Divergent : Uniform).insert(&BB);
    for (PHINode &Phi : BB.phis())
      if (UA.isUniform(&Phi))
        UniformPhis.insert(&Phi);
  }
}

/// Each exit block takes a flag, and its own values, through the rest of its
/// loop. Where that is a lot, give them a number instead.
bool Structurizer::mergeManyExits() {
  if (Divergent.size() <= MaxFlaggedExits)
    return false;
  LoopInfo LI(DT);
  for (const Loop *L : LI.getLoopsInPreorder()) {
    SmallSetVector<BasicBlock *, 8> Exits;
    SmallVector<Loop::Edge> Edges;
    L->getExitEdges(Edges);
    for (auto [From, To] : Edges)
      if (Divergent.contains(From) && LI.getLoopFor(From) == L &&
          LI.getLoopFor(To) == L->getParentLoop() && !LI.isLoopHeader(To) &&
          !AMDGPU::isShortExit(*To, DT))
        Exits.insert(To);
    if (Exits.size() <= MaxFlaggedExits)
      continue;
    AMDGPU::closeLoops(F, DT, LI);
    AMDGPU::dispatchExits(*L, Exits.getArrayRef());
    return true;
  }
  return false;
}

/// Return true if that took any flow blocks.
bool Structurizer::structurize() {
  for (BasicBlock &BB : F) {
    if (!Divergent.contains(&BB))
      continue;
    // What holds for single lanes, or held earlier, does not for the wave.
    BranchInst *Br = AMDGPU::getConditionalBranch(BB);
    Br->setMetadata(LLVMContext::MD_prof, nullptr);
    Br->setMetadata("structurizecfg.uniform", nullptr);
  }

  LoopInfo LI(DT);
  AMDGPU::closeLoops(F, DT, LI);
  AMDGPU::Flow Built =
      AMDGPU::buildFlow(F, DT, LI, Divergent, AMDGPU::needsExitsAtLatches(F));
  AMDGPU::completeFlow(F, Built, UniformPhis);
  return !Built.FlowBlocks.empty();
}

bool Structurizer::run() {
  bool Changed = AMDGPU::guardStackRestores(F, TTI);
  if (!Changed && none_of(F, AMDGPU::getConditionalBranch))
    return false;
  Changed |= EliminateUnreachableBlocks(F);
  Changed |= AMDGPU::foldBranchesToOneBlock(F);
  analyze();
  if (AMDGPU::dropTokensUnlessAllHaveOne(F)) {
    Changed = true;
    analyze();
  }
  if (Divergent.empty() && !AMDGPU::outlivesItsLanes(F))
    return AMDGPU::removeUntakenBackEdges(F) || Changed;

  if (Optimize && AMDGPU::foldEmptyBlocks(F, CI)) {
    AMDGPU::foldBranchesToOneBlock(F);
    analyze();
  }
  if (AMDGPU::dispatchIrreducibleCycles(F, CI, UniformPhis)) {
    AMDGPU::dropConvergenceTokens(F);
    analyze();
  }

  while (mergeManyExits())
    analyze();

  // A value that has to pass a new join may no longer be provably uniform, and
  // then neither is a branch on it. What has its structure keeps it in the next
  // round.
  for (unsigned Round = 0;; ++Round) {
    if (Round == MaxRounds) {
      Divergent.insert(Uniform.begin(), Uniform.end());
      Uniform.clear();
    }
    BlockSet Kept = std::move(Uniform);
    if (!structurize() || Kept.empty())
      break;
    AMDGPU::foldBranchesToOneBlock(F);
    analyze();
    if (none_of(Kept, [&](auto *BB) { return Divergent.contains(BB); }))
      break;
  }
  AMDGPU::removeUntakenBackEdges(F);
  AMDGPU::splitExitsToBooleanPhis(F);
  return true;
}

PreservedAnalyses AMDGPUStructurizerPass::run(Function &F,
                                              FunctionAnalysisManager &AM) {
  return Structurizer(F, AM.getResult<TargetIRAnalysis>(F), /*Optimize=*/true)
                 .run()
             ? PreservedAnalyses::none()
             : PreservedAnalyses::all();
}

namespace {

class AMDGPUStructurizer : public FunctionPass {
public:
  static char ID;

  AMDGPUStructurizer() : FunctionPass(ID) {}

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.addRequired<TargetTransformInfoWrapperPass>();
  }

  bool runOnFunction(Function &F) override {
    auto &TTI = getAnalysis<TargetTransformInfoWrapperPass>().getTTI(F);
    auto *Config = getAnalysisIfAvailable<TargetPassConfig>();
    bool Optimize = !Config || Config->getOptLevel() != CodeGenOptLevel::None;
    return Structurizer(F, TTI, Optimize).run();
  }
};

} // namespace

char AMDGPUStructurizer::ID = 0;
char &llvm::AMDGPUStructurizerID = AMDGPUStructurizer::ID;

INITIALIZE_PASS_BEGIN(AMDGPUStructurizer, DEBUG_TYPE,
                      "AMDGPU structurize divergent branches", false, false)
INITIALIZE_PASS_DEPENDENCY(TargetTransformInfoWrapperPass)
INITIALIZE_PASS_END(AMDGPUStructurizer, DEBUG_TYPE,
                    "AMDGPU structurize divergent branches", false, false)
