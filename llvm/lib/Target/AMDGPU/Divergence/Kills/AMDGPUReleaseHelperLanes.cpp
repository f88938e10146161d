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
/// round again, helper lanes stay only as long as a living lane does:
///
///   %r = cmpxchg ...            %r = cmpxchg ...
///   br %r.failed, %loop, %done  %others = ballot(live && %r.failed) != 0
///                               br (live ? %r.failed : %others), %loop, %done
///
/// The result is undefined in those lanes, so either way is right for them.
/// This one ends, and keeps them for the derivatives in the loop.
//
//===----------------------------------------------------------------------===//

#include "AMDGPUReleaseHelperLanes.h"
#include "Divergence/Exec/AMDGPUEmptyExec.h"
#include "llvm/ADT/DepthFirstIterator.h"
#include "llvm/ADT/GenericUniformityImpl.h"
#include "llvm/Analysis/CFG.h"
#include "llvm/Analysis/PostDominators.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/Analysis/TargetTransformInfoImpl.h"
#include "llvm/Analysis/UniformityAnalysis.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/Pass.h"
#include "llvm/Support/AMDGPUAddrSpace.h"
#include "llvm/Support/Debug.h"

using namespace llvm;

#define DEBUG_TYPE "amdgpu-release-helper-lanes"

/// Return true if \p I is an atomic that only living lanes run.
static bool isExactAtomic(const Instruction &I) {
  return !I.getType()->isVoidTy() &&
         AMDGPU::getExecUse(I).has(AMDGPU::ExecUse::NotForHelpers);
}

/// If AMDGPUSplitGenericStores has given \p Atomic a twin for scratch, which
/// helper lanes do run, return the test that picks the twin.
static Instruction *getScratchTest(const Instruction &Atomic) {
  const BasicBlock *Pred = Atomic.getParent()->getSinglePredecessor();
  if (!Pred || AMDGPU::getBranchKind(*Pred) != Intrinsic::amdgcn_is_private)
    return nullptr;
  auto *Test = cast<Instruction>(Pred->getTerminator()->getOperand(0));
  return Test->getOperand(0) == Atomic.getOperand(0) ? Test : nullptr;
}

namespace {

using InstructionSet = SmallPtrSet<const Value *, 8>;

/// Has uniformity analysis follow some values, through their uses and through
/// branches. What it then calls divergent depends on them.
class FollowValues : public TargetTransformInfoImplCRTPBase<FollowValues> {
public:
  FollowValues(const DataLayout &DL, const InstructionSet &Sources)
      : TargetTransformInfoImplCRTPBase(DL), Sources(&Sources) {}

  bool isSourceOfDivergence(const Value *V) const {
    return Sources->contains(V);
  }

private:
  const InstructionSet *Sources;
};

} // namespace

/// Find the values of \p F that are undefined in helper lanes, if those get a
/// result from the atomics \p Except.
static UniformityInfo findUndefinedValues(Function &F, const DominatorTree &DT,
                                          const CycleInfo &CI,
                                          const TargetTransformInfo &Follow,
                                          InstructionSet &Sources,
                                          ArrayRef<Instruction *> Except = {}) {
  // A helper lane that polls the word of an atomic does not see its own write.
  InstructionSet Written;
  for (const Instruction &I : instructions(F)) {
    if (isExactAtomic(I) && !is_contained(Except, &I)) {
      Sources.insert(&I);
      Written.insert(I.getOperand(0));
    }
  }
  for (const Instruction &I : instructions(F))
    if (const auto *Load = dyn_cast<LoadInst>(&I))
      if (!Load->isSimple() && Written.contains(Load->getPointerOperand()))
        Sources.insert(Load);

  // Values also pass through the lane's own memory.
  InstructionSet Slots;
  while (true) {
    UniformityInfo Undefined(DT, CI, &Follow);
    Undefined.compute();
    const unsigned Known = Sources.size();
    for (const Instruction &I : instructions(F))
      if (const auto *Store = dyn_cast<StoreInst>(&I))
        if (Store->getPointerAddressSpace() == AMDGPUAS::PRIVATE_ADDRESS &&
            Undefined.isDivergent(Store->getValueOperand()))
          Slots.insert(getUnderlyingObject(Store->getPointerOperand()));
    for (const Instruction &I : instructions(F))
      if (const auto *Load = dyn_cast<LoadInst>(&I))
        if (Slots.contains(getUnderlyingObject(Load->getPointerOperand())))
          Sources.insert(Load);
    if (Sources.size() == Known)
      return Undefined;
  }
}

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

/// Return what tells that a lane at the end of \p BB has run the twins of all
/// the atomics that it has passed, or nothing if that cannot be told there.
static SmallVector<Value *> findScratchTests(BasicBlock &BB,
                                             ArrayRef<Instruction *> Split,
                                             const DominatorTree &DT) {
  SmallVector<Value *> Tests;
  for (Instruction *Atomic : Split) {
    Instruction *Test = getScratchTest(*Atomic);
    if (DT.dominates(Test->getParent(), &BB))
      Tests.push_back(Test);
    else if (isPotentiallyReachable(Test->getParent(), &BB, nullptr, &DT))
      return {};
  }
  return Tests;
}

static bool releaseHelperLanes(Function &F) {
  if (!AMDGPU::hasHelperLanes(F) || none_of(instructions(F), isExactAtomic))
    return false;

  DominatorTree DT(F);
  PostDominatorTree PDT(F);
  CycleInfo CI;
  CI.compute(F);
  InstructionSet Sources;
  const TargetTransformInfo Follow(FollowValues(F.getDataLayout(), Sources));
  UniformityInfo Undefined = findUndefinedValues(F, DT, CI, Follow, Sources);

  SmallVector<Instruction *> Split;
  for (Instruction &I : instructions(F))
    if (isExactAtomic(I) && getScratchTest(I))
      Split.push_back(&I);
  InstructionSet Unsplit;
  const TargetTransformInfo FollowUnsplit(
      FollowValues(F.getDataLayout(), Unsplit));
  UniformityInfo EvenOnScratch;
  if (!Split.empty())
    EvenOnScratch =
        findUndefinedValues(F, DT, CI, FollowUnsplit, Unsplit, Split);

  bool Changed = false;
  IRBuilder<> B(F.getContext());
  auto GetLive = [&](Instruction &Before) {
    Changed = true;
    B.SetInsertPoint(&Before);
    return B.CreateIntrinsic(Intrinsic::amdgcn_live_mask, {}, {});
  };
  for (BasicBlock &BB : F) {
    if (!CI.getCycle(&BB))
      continue;
    // What helper lanes make up must not hold up the others either.
    for (Instruction &I : BB)
      if (AMDGPU::getCalledIntrinsic(&I) == Intrinsic::amdgcn_ballot &&
          Undefined.isDivergent(&I))
        I.setOperand(0, B.CreateLogicalAnd(GetLive(I), I.getOperand(0)));

    auto *Br = dyn_cast<BranchInst>(BB.getTerminator());
    if (!Br || !Undefined.hasDivergentTerminator(BB))
      continue;
    std::optional<unsigned> WayOut = findWayOut(BB, DT, PDT);
    if (!WayOut)
      continue;
    LLVM_DEBUG(dbgs() << "Helper lanes leave by successor " << *WayOut << " of "
                      << *Br << '\n');
    Value *Live = GetLive(*Br);
    Value *Cond = Br->getCondition();
    Value *Staying = B.CreateIntrinsic(
        Intrinsic::amdgcn_ballot, B.getInt64Ty(),
        B.CreateLogicalAnd(Live, *WayOut ? Cond : B.CreateNot(Cond)));
    Value *Decides = Live;
    if (SmallVector<Value *> Tests = findScratchTests(BB, Split, DT);
        !Tests.empty() && !EvenOnScratch.hasDivergentTerminator(BB))
      Decides = B.CreateOr(Live, B.CreateAnd(Tests));
    Br->setCondition(B.CreateSelect(Decides, Cond,
                                    *WayOut ? B.CreateIsNotNull(Staying)
                                            : B.CreateIsNull(Staying)));
  }
  return Changed;
}

PreservedAnalyses AMDGPUReleaseHelperLanesPass::run(Function &F,
                                                    FunctionAnalysisManager &) {
  return releaseHelperLanes(F) ? PreservedAnalyses::none()
                               : PreservedAnalyses::all();
}

namespace {

class AMDGPUReleaseHelperLanes : public FunctionPass {
public:
  static char ID;

  AMDGPUReleaseHelperLanes() : FunctionPass(ID) {}

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.setPreservesCFG();
  }

  bool runOnFunction(Function &F) override { return releaseHelperLanes(F); }
};

} // namespace

char AMDGPUReleaseHelperLanes::ID = 0;
char &llvm::AMDGPUReleaseHelperLanesID = AMDGPUReleaseHelperLanes::ID;

INITIALIZE_PASS(AMDGPUReleaseHelperLanes, DEBUG_TYPE,
                "AMDGPU release helper lanes from loops", false, false)
