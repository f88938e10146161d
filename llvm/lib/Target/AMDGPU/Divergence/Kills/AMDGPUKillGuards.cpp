//===- AMDGPUKillGuards.cpp - Control flow around kills -------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "AMDGPUKillGuards.h"
#include "Divergence/Exec/AMDGPUEmptyExec.h"
#include "Divergence/Kills/AMDGPUWaveDuties.h"
#include "llvm/ADT/DepthFirstIterator.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include <deque>

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace llvm::AMDGPU;

bool AMDGPU::needsExitsAtLatches(const Function &F) {
  return outlivesItsLanes(F) || (any_of(instructions(F), isKill) &&
                                 any_of(instructions(F), mustRunWithoutLanes));
}

bool AMDGPU::isEmptyExecTest(const Value &V) {
  return match(&V, m_Intrinsic<Intrinsic::amdgcn_loop>(m_Zero()));
}

/// Return where a wave with an empty exec can go from \p BB.
static SmallVector<BasicBlock *, 2> getWaysWithoutLanes(BasicBlock &BB) {
  if (opensIf(BB) || closesLoop(BB))
    return {BB.getTerminator()->getSuccessor(opensIf(BB))};
  return to_vector<2>(successors(&BB));
}

namespace {

/// One side of a divergent if, or a divergent loop.
struct DivergentRegion {
  DivergentRegion *Parent;
  /// The branch that skips the side, or the back edge.
  BranchInst *Branch;
  Loop *L;
  bool HasKills = false;
  /// Whether it is a loop, and a callee may take lanes out of it.
  bool HasCalls = false;
  /// A guard is due after each of these.
  SmallVector<Instruction *> Guarded = {};

  BasicBlock *getJoin() const { return Branch->getSuccessor(L ? 0 : 1); }
};

/// What a wave with an empty exec comes to before the end of a region.
struct EmptyPaths {
  bool HasDuty = false;
  SmallVector<Instruction *> NeedLane;
  /// The back edges of uniform loops.
  SmallVector<BranchInst *> Latches;
  SmallVector<Instruction *> DeadEnds;
};

class KillGuards {
public:
  KillGuards(Function &F, Function &LoopFn, DominatorTree &DT, LoopInfo &LI,
             const UniformityInfo &UA)
      : F(F), LoopFn(LoopFn), DT(DT), LI(LI), UA(UA) {}

  void run(bool UsesGlobalISel);

private:
  void findRegions();
  void findSources();
  void findGuards();
  EmptyPaths follow(const DivergentRegion *R,
                    ArrayRef<Instruction *> Starts) const;
  void findLocalGuards();
  void addLocalGuards();
  BasicBlock *splitEnd(const DivergentRegion &R);
  void addGuard(Instruction &Before, BasicBlock &Landing);
  void addPhis(BasicBlock &Landing, BasicBlock &Last);

  BasicBlock *splitBefore(Instruction &I, const Twine &Name) {
    return SplitBlock(I.getParent(), &I, &DT, &LI, nullptr, Name);
  }

  Function &F;
  Function &LoopFn;
  DominatorTree &DT;
  LoopInfo &LI;
  const UniformityInfo &UA;

  /// Outer regions come first.
  std::deque<DivergentRegion> Regions;
  DenseMap<const BasicBlock *, DivergentRegion *> Innermost;
  /// After these exec may have become empty: kills, and the restores that end
  /// a region with kills.
  SmallSetVector<Instruction *, 8> Sources;
  /// The parts of those EmptyPaths that cannot be skipped as a whole.
  SmallSetVector<Instruction *, 8> NeedLane, DeadEnds;
  SmallSetVector<BranchInst *, 4> Latches;
  std::optional<WaveDuties> Duties;
  bool CallsMayKill = AMDGPU::callsMayKill(F);
};

} // namespace

void KillGuards::findRegions() {
  for (DomTreeNode *Node : depth_first(DT.getRootNode())) {
    if (!Node->getIDom())
      continue;
    BasicBlock *BB = Node->getBlock();
    BasicBlock *IDom = Node->getIDom()->getBlock();
    DivergentRegion *R = Innermost.lookup(IDom);
    while (R && R->L && !R->L->contains(BB))
      R = R->Parent;

    auto Enter = [&](BasicBlock *From, Loop *L) {
      auto *Branch = cast<BranchInst>(From->getTerminator());
      R = &Regions.emplace_back(DivergentRegion{R, Branch, L});
    };
    if (opensIf(*IDom) && IDom->getTerminator()->getSuccessor(0) == BB)
      Enter(IDom, nullptr);
    if (LI.isLoopHeader(BB)) {
      Loop *L = LI.getLoopFor(BB);
      if (BasicBlock *Latch = L->getLoopLatch(); Latch && closesLoop(*Latch))
        Enter(Latch, L);
    }
    Innermost[BB] = R;
  }
}

void KillGuards::findSources() {
  SmallVector<Instruction *> Kills;
  for (BasicBlock *BB : depth_first(&F)) {
    append_range(Kills,
                 make_pointer_range(make_filter_range(*BB, AMDGPU::isKill)));
    // A callee that kills all its lanes does not return, so a call is no
    // source.
    if (CallsMayKill && any_of(*BB, AMDGPU::isFunctionCall))
      for (DivergentRegion *R = Innermost.lookup(BB); R; R = R->Parent)
        R->HasCalls = R->L;
  }

  for (Instruction *Kill : Kills) {
    Sources.insert(Kill);
    for (DivergentRegion *R = Innermost.lookup(Kill->getParent());
         R && !R->HasKills; R = R->Parent) {
      R->HasKills = true;
      BasicBlock *Join = R->getJoin();
      if (!R->L && getBranchKind(*Join) == Intrinsic::amdgcn_else)
        Join = Join->getTerminator()->getSuccessor(1);
      Instruction *Restore = Join->getFirstNonPHIOrDbg();
      if (getCalledIntrinsic(Restore) == Intrinsic::amdgcn_end_cf)
        Sources.insert(Restore);
    }
  }
}

/// Go backwards along the paths that a wave takes with an empty exec. What lies
/// beyond the next source is that source's concern.
void KillGuards::findGuards() {
  DenseMap<const BasicBlock *, bool> NeedsLaneAtTop;
  auto NeedsLaneOnEdgeTo = [&](const BasicBlock *Succ) {
    auto Known = NeedsLaneAtTop.find(Succ);
    bool IsBackEdge = Known == NeedsLaneAtTop.end();
    return IsBackEdge || Known->second;
  };

  for (BasicBlock *BB : post_order(&F)) {
    bool NeedsLane = any_of(getWaysWithoutLanes(*BB), NeedsLaneOnEdgeTo);
    DivergentRegion *R = Innermost.lookup(BB);
    for (Instruction &I : reverse(*BB)) {
      if (!Sources.contains(&I))
        NeedsLane |= AMDGPU::needsActiveLane(I, UA);
      else if (std::exchange(NeedsLane, false) && R)
        R->Guarded.push_back(&I);
    }
    NeedsLaneAtTop[BB] = NeedsLane;
  }
}

/// Go forwards from the sources \p Starts to the end of their region \p R, or
/// of the function if that is null.
EmptyPaths KillGuards::follow(const DivergentRegion *R,
                              ArrayRef<Instruction *> Starts) const {
  EmptyPaths Paths;
  SmallSetVector<Instruction *, 32> Reached(Starts.begin(), Starts.end());
  for (unsigned Next = 0; Next != Reached.size(); ++Next) {
    Instruction *I = Reached[Next];
    Paths.HasDuty |= AMDGPU::mustRunWithoutLanes(*I);
    if (AMDGPU::needsActiveLane(*I, UA) && !Duties->dependOn(*I))
      Paths.NeedLane.push_back(I);
    if (isa<UnreachableInst>(I))
      Paths.DeadEnds.push_back(I);
    if (!I->isTerminator()) {
      Reached.insert(I->getNextNode());
      continue;
    }

    BasicBlock *BB = I->getParent();
    const Loop *L = LI.getLoopFor(BB);
    for (BasicBlock *Succ : getWaysWithoutLanes(*BB)) {
      if (L && Succ == L->getHeader() && L->isLoopExiting(BB) &&
          !Duties->keepLoopRunning(cast<BranchInst>(*I), LI))
        Paths.Latches.push_back(cast<BranchInst>(I));
      else if (!R || Succ != R->getJoin())
        Reached.insert(&Succ->front());
    }
  }
  return Paths;
}

/// Replace the guards that would skip a duty. Outside all regions there is no
/// end to skip to, so there too each instruction and loop is guarded by itself.
void KillGuards::findLocalGuards() {
  MapVector<DivergentRegion *, SmallVector<Instruction *>> Starts;
  const bool Outlives = AMDGPU::outlivesItsLanes(F);
  for (Instruction *Source : Sources)
    if (auto *R = Innermost.lookup(Source->getParent()); R || Outlives)
      Starts[R].push_back(Source);

  for (auto &[R, OfRegion] : Starts) {
    EmptyPaths Paths = follow(R, OfRegion);
    if (R && !Paths.HasDuty)
      continue;
    if (R)
      R->Guarded.clear();
    NeedLane.insert(Paths.NeedLane.begin(), Paths.NeedLane.end());
    Latches.insert(Paths.Latches.begin(), Paths.Latches.end());
    DeadEnds.insert(Paths.DeadEnds.begin(), Paths.DeadEnds.end());
  }
}

void AMDGPU::hoistStaticAllocas(BasicBlock &Entry) {
  BasicBlock::iterator Top = Entry.getFirstNonPHIOrDbgOrAlloca();
  for (Instruction &I : make_early_inc_range(make_range(Top, Entry.end())))
    if (auto *Alloca = dyn_cast<AllocaInst>(&I);
        Alloca && Alloca->isStaticAlloca())
      Alloca->moveBefore(&*Top);
}

void KillGuards::addLocalGuards() {
  hoistStaticAllocas(F.getEntryBlock());

  // Neighbors share a guard, with the plain computations between them.
  auto MayGoAlong = [&](Instruction &I) {
    return NeedLane.contains(&I) ||
           (!I.isTerminator() && !I.mayHaveSideEffects() &&
            !Duties->dependOn(I) &&
            getCalledIntrinsic(&I) != Intrinsic::amdgcn_if_break);
  };
  SmallVector<std::pair<Instruction *, Instruction *>> Runs;
  bool IsOpen = false;
  for (Instruction &I : instructions(F)) {
    IsOpen &= MayGoAlong(I);
    if (!NeedLane.contains(&I))
      continue;
    if (!std::exchange(IsOpen, true))
      Runs.emplace_back(&I, &I);
    Runs.back().second = &I;
  }
  for (auto [First, Last] : Runs) {
    BasicBlock *Landing = splitBefore(*Last->getNextNode(), "kill.end");
    addGuard(*First, *Landing);
    addPhis(*Landing, *Last->getParent());
  }

  for (BranchInst *Br : Latches) {
    BasicBlock *Latch = Br->getParent();
    bool ExitIsSecond = LI.getLoopFor(Latch)->contains(Br->getSuccessor(0));
    BasicBlock *Exit = SplitBlockPredecessors(Br->getSuccessor(ExitIsSecond),
                                              Latch, ".kill", &DT, &LI);
    addGuard(*Br, *Exit);
  }

  // No lane gets there, but the wave does.
  Type *Ty = F.getReturnType();
  for (Instruction *End : DeadEnds)
    ReplaceInstWithInst(
        End,
        ReturnInst::Create(F.getContext(),
                           Ty->isVoidTy() ? nullptr : PoisonValue::get(Ty)));
}

/// Return a block with one predecessor that is the last of \p R, or null if the
/// region needs none or never ends.
BasicBlock *KillGuards::splitEnd(const DivergentRegion &R) {
  if (R.L) {
    // Lanes that are killed in this round must not be noted as having left.
    auto *End = cast<Instruction>(R.Branch->getCondition());
    if (getCalledIntrinsic(End->getOperand(0)) == Intrinsic::amdgcn_if_break) {
      auto *Break = cast<Instruction>(End->getOperand(0));
      Break->moveBefore(End);
      End = Break;
    }
    auto MayKill = [&](const Instruction &I) {
      return AMDGPU::isKill(I) || (R.HasCalls && AMDGPU::isFunctionCall(I));
    };
    if (R.Guarded.empty() && none_of(*End->getParent(), MayKill))
      return nullptr;
    return splitBefore(*End, "kill.end");
  }

  SmallVector<BasicBlock *> Ends;
  for (BasicBlock *Pred : predecessors(R.getJoin()))
    if (DT.dominates(R.Branch->getSuccessor(0), Pred))
      Ends.push_back(Pred);
  if (Ends.empty())
    return nullptr;
  BasicBlock *Last = Ends.front();
  if (Ends.size() > 1 || !Last->getSingleSuccessor())
    Last = SplitBlockPredecessors(R.getJoin(), Ends, ".kill", &DT, &LI);
  return splitBefore(*Last->getTerminator(), "kill.end");
}

void KillGuards::addGuard(Instruction &Before, BasicBlock &Landing) {
  BasicBlock *BB = Before.getParent();
  BasicBlock *Rest = splitBefore(Before, "kill.rest");
  BB->getTerminator()->eraseFromParent();

  IRBuilder<> B(BB);
  Value *NoLanes = Constant::getNullValue(LoopFn.getArg(0)->getType());
  B.CreateCondBr(B.CreateCall(&LoopFn, NoLanes), &Landing, Rest);
  DT.insertEdge(BB, &Landing);
}

/// What a guard skips has no value for any living lane.
void KillGuards::addPhis(BasicBlock &Landing, BasicBlock &Last) {
  IRBuilder<> B(&Landing, Landing.begin());
  for (DomTreeNode *Node = DT[&Last]; Node != DT[&Landing]->getIDom();
       Node = Node->getIDom()) {
    for (Instruction &I : *Node->getBlock()) {
      SmallVector<Use *> Beyond;
      for (Use &U : I.uses())
        if (!DT.dominates(&I, U))
          Beyond.push_back(&U);
      if (Beyond.empty())
        continue;

      PHINode *Phi = B.CreatePHI(I.getType(), pred_size(&Landing));
      Value *Poison = PoisonValue::get(I.getType());
      for (BasicBlock *Pred : predecessors(&Landing))
        Phi->addIncoming(Pred == &Last ? &I : Poison, Pred);
      for (Use *U : Beyond)
        U->set(Phi);
    }
  }
}

void KillGuards::run(bool UsesGlobalISel) {
  findRegions();
  findSources();
  findGuards();
  if (AMDGPU::needsExitsAtLatches(F)) {
    Duties.emplace(F, UsesGlobalISel);
    findLocalGuards();
    addLocalGuards();
  }

  for (const DivergentRegion &R : reverse(Regions)) {
    if (R.L ? !R.HasKills && !R.HasCalls : R.Guarded.empty())
      continue;
    BasicBlock *Landing = splitEnd(R);
    if (!Landing)
      continue;
    Instruction *Fallthrough = Landing->getSinglePredecessor()->getTerminator();
    for (Instruction *Source : R.Guarded)
      addGuard(*Source->getNextNode(), *Landing);
    addPhis(*Landing, *Fallthrough->getParent());
  }
}

static bool isUnchainedCrossLaneCall(const Instruction &I) {
  return isa<IntrinsicInst>(I) && !I.mayReadOrWriteMemory() &&
         getExecUse(I).has(ExecUse::ReadsActiveSet | ExecUse::ReadsOtherLane |
                           ExecUse::WidensExec);
}

/// Return the last call above \p Kill in its block that reads other lanes and
/// that no side effect up to the kill depends on.
static Instruction *findUnorderedCrossLaneCall(Instruction &Kill) {
  SmallPtrSet<const Value *, 16> Ordered;
  for (Instruction *I = &Kill; I; I = I->getPrevNode()) {
    if (I != &Kill && isKill(*I))
      break;
    if (I->mayHaveSideEffects() || Ordered.contains(I))
      Ordered.insert(I->op_begin(), I->op_end());
    else if (isUnchainedCrossLaneCall(*I))
      return I;
  }
  return nullptr;
}

void AMDGPU::separateCrossLaneCallsFromKills(Function &F, DominatorTree &DT,
                                             LoopInfo &LI) {
  SmallSetVector<Instruction *, 4> Ends;
  for (BasicBlock &BB : F) {
    Instruction *LastKill = nullptr;
    for (Instruction &I : BB) {
      if (isKill(I)) {
        LastKill = &I;
        if (Instruction *Call = findUnorderedCrossLaneCall(I))
          Ends.insert(Call);
      } else if (LastKill && isUnchainedCrossLaneCall(I)) {
        Ends.insert(LastKill);
      }
    }
  }
  if (!Ends.empty())
    hoistStaticAllocas(F.getEntryBlock());
  for (Instruction *End : Ends)
    SplitBlock(End->getParent(), End->getNextNode(), &DT, &LI);
}

void AMDGPU::guardKills(Function &F, Function &LoopFn, DominatorTree &DT,
                        LoopInfo &LI, const UniformityInfo &UA,
                        bool UsesGlobalISel) {
  KillGuards(F, LoopFn, DT, LI, UA).run(UsesGlobalISel);
}
