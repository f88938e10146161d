//===- AMDGPUReleaseHelperLanes.cpp - Let helpers leave -------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A helper lane runs no atomic on global memory, so it never gets the result.
/// No loop may wait for one. Where such a result decides whether a lane comes
/// round again, helper lanes take the way out:
///
///   %r = cmpxchg ...                 %r = cmpxchg ...
///   br %r.success, %done, %loop  =>  br (%r.success || !live), %done, %loop
///
/// The result is undefined in those lanes, so either way is right for them.
//
//===----------------------------------------------------------------------===//

#include "AMDGPUReleaseHelperLanes.h"
#include "AMDGPUInstrInfo.h"
#include "Utils/AMDGPUBaseInfo.h"
#include "llvm/ADT/DepthFirstIterator.h"
#include "llvm/ADT/GenericUniformityImpl.h"
#include "llvm/Analysis/PostDominators.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/Analysis/TargetTransformInfoImpl.h"
#include "llvm/Analysis/UniformityAnalysis.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/InitializePasses.h"
#include "llvm/Pass.h"
#include "llvm/Support/AMDGPUAddrSpace.h"
#include "llvm/Support/Debug.h"

using namespace llvm;

#define DEBUG_TYPE "amdgpu-release-helper-lanes"

static bool mayNeedHelperLanes(const Instruction &I) {
  const auto *Call = dyn_cast<IntrinsicInst>(&I);
  if (!Call)
    return false;
  const auto *Image = AMDGPU::getImageDimIntrinsicInfo(Call->getIntrinsicID());
  return Call->getIntrinsicID() == Intrinsic::amdgcn_wqm ||
         (Image && AMDGPU::getMIMGBaseOpcodeInfo(Image->BaseOpcode)->Sampler);
}

/// Return true if \p I has a result, and only living lanes run it.
static bool isExactResult(const Instruction &I) {
  if (I.use_empty() || !I.mayWriteToMemory() || isa<LoadInst>(I))
    return false;
  const auto *Call = dyn_cast<IntrinsicInst>(&I);
  if (Call && AMDGPU::lookupRsrcIntrinsic(Call->getIntrinsicID()))
    return true;
  return (Call || I.isAtomic()) && I.getOperand(0)->getType()->isPointerTy() &&
         I.getOperand(0)->getType()->getPointerAddressSpace() ==
             AMDGPUAS::GLOBAL_ADDRESS;
}

namespace {

/// Has uniformity analysis follow the exact results, through values and through
/// branches. What it then calls divergent is undefined in helper lanes.
class ExactResults : public TargetTransformInfoImplCRTPBase<ExactResults> {
public:
  ExactResults(const DataLayout &DL, const TargetTransformInfo &Target)
      : TargetTransformInfoImplCRTPBase(DL), Target(&Target) {}

  bool isSourceOfDivergence(const Value *V) const {
    const auto *I = dyn_cast<Instruction>(V);
    return I && isExactResult(*I);
  }
  bool isAlwaysUniform(const Value *V) const {
    return Target->isAlwaysUniform(V);
  }

private:
  const TargetTransformInfo *Target;
};

} // namespace

/// Return true if a path from \p From gets to a block that \p IsGoal, and
/// passes none that \p IsWall before.
static bool leadsTo(BasicBlock *From, function_ref<bool(BasicBlock *)> IsGoal,
                    function_ref<bool(BasicBlock *)> IsWall) {
  for (auto It = df_begin(From); It != df_end(From);) {
    if (IsGoal(*It))
      return true;
    if (IsWall(*It))
      It.skipChildren();
    else
      ++It;
  }
  return false;
}

/// If a lane can be held up at the branch of \p BB, return the number of the
/// successor that leads on.
static std::optional<unsigned> findWayOut(BasicBlock &BB,
                                          const DominatorTree &DT,
                                          const PostDominatorTree &PDT) {
  BasicBlock *Join = PDT[&BB]->getIDom()->getBlock();
  auto IsSelf = [&](BasicBlock *Other) { return Other == &BB; };
  auto IsEnd = [&](BasicBlock *Other) {
    return Join ? Other == Join : isa<ReturnInst>(Other->getTerminator());
  };
  auto IsEarlier = [&](BasicBlock *Other) { return DT.dominates(Other, &BB); };

  // A side that only ends in a trap is neither: helper lanes stay out of it.
  bool Repeats[2], Ends[2];
  for (auto [Index, Succ] : enumerate(successors(&BB))) {
    Repeats[Index] = leadsTo(Succ, IsSelf, IsEnd);
    Ends[Index] = Repeats[Index] ? leadsTo(Succ, IsEnd, IsEarlier)
                                 : leadsTo(Succ, IsEnd, IsSelf);
  }
  for (unsigned Index : {0, 1})
    if (Repeats[!Index] && Ends[Index] && (!Repeats[Index] || !Ends[!Index]))
      return Index;
  return std::nullopt;
}

namespace {

class AMDGPUReleaseHelperLanes : public FunctionPass {
public:
  static char ID;

  AMDGPUReleaseHelperLanes() : FunctionPass(ID) {}

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.addRequired<TargetTransformInfoWrapperPass>();
    AU.setPreservesCFG();
  }

  bool runOnFunction(Function &F) override;
};

} // namespace

bool AMDGPUReleaseHelperLanes::runOnFunction(Function &F) {
  bool HasHelperLanes = F.hasFnAttribute("amdgpu-ps-wqm-outputs") ||
                        any_of(instructions(F), mayNeedHelperLanes);
  if (!HasHelperLanes || none_of(instructions(F), isExactResult))
    return false;

  DominatorTree DT(F);
  PostDominatorTree PDT(F);
  CycleInfo CI;
  CI.compute(F);
  TargetTransformInfo Sources(
      ExactResults(F.getDataLayout(),
                   getAnalysis<TargetTransformInfoWrapperPass>().getTTI(F)));
  UniformityInfo Undefined(DT, CI, &Sources);
  Undefined.compute();

  bool Changed = false;
  for (BasicBlock &BB : F) {
    auto *Br = dyn_cast<BranchInst>(BB.getTerminator());
    if (!Br || !CI.getCycle(&BB) || !Undefined.hasDivergentTerminator(BB))
      continue;
    std::optional<unsigned> WayOut = findWayOut(BB, DT, PDT);
    if (!WayOut)
      continue;
    LLVM_DEBUG(dbgs() << "Helper lanes take successor " << *WayOut << " of "
                      << *Br << '\n');
    IRBuilder<> B(Br);
    Value *Live = B.CreateIntrinsic(Intrinsic::amdgcn_live_mask, {}, {});
    Br->setCondition(
        B.CreateSelect(Live, Br->getCondition(), B.getInt1(*WayOut == 0)));
    Changed = true;
  }
  return Changed;
}

char AMDGPUReleaseHelperLanes::ID = 0;
char &llvm::AMDGPUReleaseHelperLanesID = AMDGPUReleaseHelperLanes::ID;

INITIALIZE_PASS_BEGIN(AMDGPUReleaseHelperLanes, DEBUG_TYPE,
                      "AMDGPU release helper lanes from loops", false, false)
INITIALIZE_PASS_DEPENDENCY(TargetTransformInfoWrapperPass)
INITIALIZE_PASS_END(AMDGPUReleaseHelperLanes, DEBUG_TYPE,
                    "AMDGPU release helper lanes from loops", false, false)
