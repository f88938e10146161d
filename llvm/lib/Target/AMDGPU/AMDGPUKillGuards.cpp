//===- AMDGPUKillGuards.cpp - Control flow around kills -------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "AMDGPUKillGuards.h"
#include "llvm/ADT/DepthFirstIterator.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/Analysis/Loads.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Support/AMDGPUAddrSpace.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include <deque>

using namespace llvm;
using namespace llvm::PatternMatch;

static Intrinsic::ID getIntrinsicID(const Value *V) {
  const auto *Call = dyn_cast<IntrinsicInst>(V);
  return Call ? Call->getIntrinsicID() : Intrinsic::not_intrinsic;
}

bool AMDGPU::isKill(const Instruction &I) {
  Intrinsic::ID ID = getIntrinsicID(&I);
  return ID == Intrinsic::amdgcn_kill || ID == Intrinsic::amdgcn_wqm_demote;
}

bool AMDGPU::isEmptyExecTest(const Value &V) {
  return match(&V, m_Intrinsic<Intrinsic::amdgcn_loop>(m_Zero()));
}

bool AMDGPU::needsActiveLane(const Instruction &I, const UniformityInfo &UA) {
  // A scalar load runs whatever exec is, and the kill may be what keeps its
  // address in bounds.
  if (const auto *Load = dyn_cast<LoadInst>(&I)) {
    const Value *Ptr = Load->getPointerOperand();
    unsigned AS = Load->getPointerAddressSpace();
    return (AS == AMDGPUAS::CONSTANT_ADDRESS ||
            AS == AMDGPUAS::CONSTANT_ADDRESS_32BIT ||
            Load->hasMetadata("amdgpu.noclobber") ||
            Load->hasMetadata(LLVMContext::MD_invariant_load)) &&
           UA.isUniform(Ptr) &&
           !isDereferenceablePointer(Ptr, Load->getType(), I.getDataLayout());
  }

  switch (getIntrinsicID(&I)) {
  case Intrinsic::not_intrinsic:
    return isa<CallBase>(I);
  case Intrinsic::amdgcn_s_buffer_load:
    // A computed descriptor may be read from a lane.
    return !isa<Argument, LoadInst>(I.getOperand(0));
  case Intrinsic::amdgcn_cs_chain:
  case Intrinsic::amdgcn_ds_gws_barrier:
  case Intrinsic::amdgcn_ds_ordered_add:
  case Intrinsic::amdgcn_ds_ordered_swap:
  case Intrinsic::amdgcn_endpgm:
  case Intrinsic::amdgcn_exp:
  case Intrinsic::amdgcn_exp_compr:
  case Intrinsic::amdgcn_exp_row:
  case Intrinsic::amdgcn_readfirstlane:
  case Intrinsic::amdgcn_readlane:
  case Intrinsic::amdgcn_s_barrier:
  case Intrinsic::amdgcn_s_barrier_signal:
  case Intrinsic::amdgcn_s_barrier_signal_isfirst:
  case Intrinsic::amdgcn_s_barrier_signal_isfirst_var:
  case Intrinsic::amdgcn_s_barrier_signal_var:
  case Intrinsic::amdgcn_s_barrier_wait:
  case Intrinsic::amdgcn_s_sendmsg:
  case Intrinsic::amdgcn_s_sendmsg_rtn:
  case Intrinsic::amdgcn_s_sendmsghalt:
  case Intrinsic::amdgcn_s_setreg:
  case Intrinsic::amdgcn_s_wait_event_export_ready:
  case Intrinsic::amdgcn_writelane:
  case Intrinsic::debugtrap:
  case Intrinsic::set_fpenv:
  case Intrinsic::set_fpmode:
  case Intrinsic::set_rounding:
  case Intrinsic::trap:
    return true;
  default:
    return false;
  }
}

/// Return the intrinsic that decides where \p BB goes on, if one does.
static Intrinsic::ID getBranchKind(const BasicBlock &BB) {
  const auto *Br = dyn_cast<BranchInst>(BB.getTerminator());
  if (!Br || Br->isUnconditional())
    return Intrinsic::not_intrinsic;
  const Value *Cond = Br->getCondition();
  if (const auto *Extract = dyn_cast<ExtractValueInst>(Cond))
    Cond = Extract->getAggregateOperand();
  return getIntrinsicID(Cond);
}

static bool opensIf(const BasicBlock &BB) {
  Intrinsic::ID Kind = getBranchKind(BB);
  return Kind == Intrinsic::amdgcn_if || Kind == Intrinsic::amdgcn_else;
}

static bool closesLoop(const BasicBlock &BB) {
  return getBranchKind(BB) == Intrinsic::amdgcn_loop;
}

namespace {

/// One side of a divergent if, or a divergent loop.
struct DivergentRegion {
  DivergentRegion *Parent;
  /// The branch that skips the side, or the back edge.
  BranchInst *Branch;
  Loop *L;
  bool HasKills = false;
  /// A guard is due after each of these.
  SmallVector<Instruction *> Guarded = {};

  BasicBlock *getJoin() const { return Branch->getSuccessor(L ? 0 : 1); }
};

class KillGuards {
public:
  KillGuards(Function &F, Function &LoopFn, DominatorTree &DT, LoopInfo &LI,
             const UniformityInfo &UA)
      : F(F), LoopFn(LoopFn), DT(DT), LI(LI), UA(UA) {}

  void run();

private:
  void findRegions();
  void findSources();
  void findGuards();
  void findUnguardedLoops(SmallVectorImpl<BranchInst *> &Latches) const;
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
  SmallVector<Instruction *> Kills;
  /// After these exec may have become empty: kills, and the restores that end
  /// a region with kills.
  SmallPtrSet<const Instruction *, 8> Sources;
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
  for (BasicBlock *BB : depth_first(&F))
    for (Instruction &I : *BB)
      if (AMDGPU::isKill(I))
        Kills.push_back(&I);

  for (Instruction *Kill : Kills) {
    Sources.insert(Kill);
    for (DivergentRegion *R = Innermost.lookup(Kill->getParent());
         R && !R->HasKills; R = R->Parent) {
      R->HasKills = true;
      BasicBlock *Join = R->getJoin();
      if (!R->L && getBranchKind(*Join) == Intrinsic::amdgcn_else)
        Join = Join->getTerminator()->getSuccessor(1);
      const Instruction *Restore = Join->getFirstNonPHIOrDbg();
      if (getIntrinsicID(Restore) == Intrinsic::amdgcn_end_cf)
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
    bool NeedsLane;
    if (opensIf(*BB) || closesLoop(*BB))
      NeedsLane =
          NeedsLaneOnEdgeTo(BB->getTerminator()->getSuccessor(opensIf(*BB)));
    else
      NeedsLane = any_of(successors(BB), NeedsLaneOnEdgeTo);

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

/// Find the back edges that follow a kill outside all divergent regions.
void KillGuards::findUnguardedLoops(
    SmallVectorImpl<BranchInst *> &Latches) const {
  df_iterator_default_set<BasicBlock *> Seen;
  for (Instruction *Kill : Kills) {
    for (BasicBlock *BB : depth_first_ext(Kill->getParent(), Seen)) {
      const Loop *L = LI.getLoopFor(BB);
      auto *Br = dyn_cast<BranchInst>(BB->getTerminator());
      if (Br && L && !Innermost.lookup(BB) && L->isLoopLatch(BB) &&
          L->isLoopExiting(BB))
        Latches.push_back(Br);
    }
  }
}

/// Return a block with one predecessor that is the last of \p R, or null if the
/// region needs none or never ends.
BasicBlock *KillGuards::splitEnd(const DivergentRegion &R) {
  if (R.L) {
    // Lanes that are killed in this round must not be noted as having left.
    auto *End = cast<Instruction>(R.Branch->getCondition());
    if (getIntrinsicID(End->getOperand(0)) == Intrinsic::amdgcn_if_break) {
      auto *Break = cast<Instruction>(End->getOperand(0));
      Break->moveBefore(End);
      End = Break;
    }
    if (R.Guarded.empty() && none_of(*End->getParent(), AMDGPU::isKill))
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

void KillGuards::run() {
  findRegions();
  findSources();
  findGuards();

  // A geometry shader has no early exit, and must send its last message even
  // with an empty exec. It only leaves its loops.
  SmallVector<BranchInst *> Latches;
  if (F.getCallingConv() == CallingConv::AMDGPU_GS)
    findUnguardedLoops(Latches);

  for (const DivergentRegion &R : reverse(Regions)) {
    if (R.L ? !R.HasKills : R.Guarded.empty())
      continue;
    BasicBlock *Landing = splitEnd(R);
    if (!Landing)
      continue;
    Instruction *Fallthrough = Landing->getSinglePredecessor()->getTerminator();
    for (Instruction *Source : R.Guarded)
      addGuard(*Source->getNextNode(), *Landing);
    addPhis(*Landing, *Fallthrough->getParent());
  }

  for (BranchInst *Br : Latches) {
    BasicBlock *Latch = Br->getParent();
    bool ExitIsSecond = LI.getLoopFor(Latch)->contains(Br->getSuccessor(0));
    BasicBlock *Exit = SplitBlockPredecessors(Br->getSuccessor(ExitIsSecond),
                                              Latch, ".kill", &DT, &LI);
    addGuard(*Br, *Exit);
  }
}

void AMDGPU::guardKills(Function &F, Function &LoopFn, DominatorTree &DT,
                        LoopInfo &LI, const UniformityInfo &UA) {
  KillGuards(F, LoopFn, DT, LI, UA).run();
}
