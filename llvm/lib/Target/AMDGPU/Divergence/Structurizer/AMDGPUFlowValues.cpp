//===- AMDGPUFlowValues.cpp - Conditions for flow blocks ------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "AMDGPUFlowValues.h"
#include "Divergence/Structurizer/AMDGPUFlowBuilder.h"
#include "Divergence/Structurizer/AMDGPUPhiVariables.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace llvm::AMDGPU;
using namespace llvm::PatternMatch;

namespace {

class FlagBuilder {
public:
  FlagBuilder(const Flow &Built, const DominatorTree &DT, const LoopInfo &LI)
      : Built(Built), DT(DT), LI(LI) {}

  /// Return the negation of \p V at the end of \p BB.
  Value *negate(Value *V, BasicBlock &BB);
  void answer(const FlowQuestion &Q);
  /// Fold negations into the compares that have no other use.
  void invertCompares();

private:
  BasicBlock *findStart(const FlowQuestion &Q) const;
  Value *addLanes(Value *Flag, const Departure &D);

  const Flow &Built;
  const DominatorTree &DT;
  const LoopInfo &LI;
  MapVector<std::pair<Value *, BasicBlock *>, Value *> Negations;
};

} // namespace

Value *FlagBuilder::negate(Value *V, BasicBlock &BB) {
  Value *Inner;
  if (match(V, m_Not(m_Value(Inner))))
    return Inner;
  Value *&Not = Negations[{V, &BB}];
  if (!Not)
    Not = IRBuilder<>(BB.getTerminator()).CreateNot(V, V->getName() + ".inv");
  return Not;
}

void FlagBuilder::invertCompares() {
  for (auto &[Key, Not] : Negations) {
    auto *Cmp = dyn_cast<CmpInst>(Key.first);
    if (Cmp && Cmp->hasOneUse()) {
      replaceDbgUsesWithUndef(Cmp);
      Cmp->setPredicate(Cmp->getInversePredicate());
      Not->replaceAllUsesWith(Cmp);
    }
    if (auto *I = dyn_cast<Instruction>(Not); I && I->use_empty())
      I->eraseFromParent();
  }
}

/// Return the last block that runs once before all that concerns \p Q.
BasicBlock *FlagBuilder::findStart(const FlowQuestion &Q) const {
  BasicBlock *Asking = Q.Branch->getParent();
  const DomTreeNode *Start = DT[Asking];
  for (const Departure &D : Q.Departures)
    while (!DT.dominates(Start, DT[D.From]))
      Start = Start->getIDom();
  for (const Loop *L;
       (L = LI.getLoopFor(Start->getBlock())) && !L->contains(Asking);)
    Start = DT[L->getHeader()]->getIDom();
  return Start->getBlock();
}

Value *FlagBuilder::addLanes(Value *Flag, const Departure &D) {
  IRBuilder<> B(D.From->getTerminator());
  if (!D.Cond)
    return B.getTrue();
  Value *Taken = D.Index == 0 ? D.Cond : negate(D.Cond, *D.From);
  return match(Flag, m_Zero()) ? Taken : B.CreateOr(Flag, Taken, "flag");
}

void FlagBuilder::answer(const FlowQuestion &Q) {
  auto PositionOf = [&](const BasicBlock *BB) { return Built.Position.at(BB); };
  SmallDenseMap<BasicBlock *, SmallVector<const Departure *, 1>> Sets;
  SmallVector<unsigned> SetPositions;
  for (const Departure &D : Q.Departures) {
    Sets[D.From].push_back(&D);
    SetPositions.push_back(PositionOf(D.From));
  }
  sort(SetPositions);

  // Every path from its dominator to a block stays between their positions, or
  // within the block's own loop. If the flag is not set there, it needs no phi.
  auto GetSameAs = [&](BasicBlock *BB) -> BasicBlock * {
    BasicBlock *IDom = DT[BB]->getIDom()->getBlock();
    const unsigned *Next = upper_bound(SetPositions, PositionOf(IDom));
    unsigned End = std::max(PositionOf(BB) - 1, Built.LoopEnd.lookup(BB));
    return Next == SetPositions.end() || *Next > End ? IDom : nullptr;
  };

  BasicBlock *Start = findStart(Q);
  BasicBlock *Asking = Q.Branch->getParent();
  SmallSetVector<BasicBlock *, 8> Needed;
  Needed.insert(Asking);
  for (unsigned I = 0; I != Needed.size(); ++I) {
    BasicBlock *BB = Needed[I];
    if (BB == Start)
      continue;
    if (BasicBlock *Same = GetSameAs(BB))
      Needed.insert(Same);
    else
      Needed.insert(pred_begin(BB), pred_end(BB));
  }
  SmallVector<BasicBlock *, 8> Blocks = Needed.takeVector();
  sort(Blocks, [&](const BasicBlock *A, const BasicBlock *B) {
    return PositionOf(A) < PositionOf(B);
  });

  SmallDenseMap<BasicBlock *, Value *, 8> AtEnd;
  SmallVector<PHINode *> Phis;
  Constant *False = ConstantInt::getFalse(Asking->getContext());
  for (BasicBlock *BB : Blocks) {
    Value *Flag = False;
    if (BB != Start) {
      BasicBlock *Same = GetSameAs(BB);
      Flag = AtEnd.lookup(Same ? Same : *pred_begin(BB));
      if (!Same && any_of(predecessors(BB), [&](BasicBlock *Pred) {
            return AtEnd.lookup(Pred) != Flag;
          }))
        Flag = Phis.emplace_back(PHINode::Create(
            False->getType(), pred_size(BB), "flag", BB->begin()));
    }
    if (auto Set = Sets.find(BB); Set != Sets.end())
      for (const Departure *D : Set->second)
        Flag = addLanes(Flag, *D);
    AtEnd[BB] = Flag;
  }
  for (PHINode *Phi : Phis)
    for (BasicBlock *Pred : predecessors(Phi->getParent()))
      Phi->addIncoming(AtEnd.at(Pred), Pred);

  Value *Flag = AtEnd.at(Asking);
  // The lanes that stay in a while loop are those that entered its body. Ask
  // for that mask, and not for a second compare that says the opposite.
  if (Q.Negate && LI.isLoopHeader(Q.Branch->getSuccessor(1)) &&
      match(Flag, m_Not(m_OneUse(m_Cmp()))))
    Flag = IRBuilder<>(Q.Branch).CreateNot(Flag);
  else if (Q.Negate)
    Flag = negate(Flag, *Asking);
  Q.Branch->setCondition(Flag);
}

/// The whole wave takes an edge of a uniform branch, so a flag is best set on
/// the edge. Give each that is asked about a block.
static void splitUniformDepartures(Function &F, Flow &Built) {
  for (FlowQuestion &Q : Built.Questions) {
    for (Departure &D : Q.Departures) {
      Instruction *Term = D.From->getTerminator();
      if (D.Cond || Term->getNumSuccessors() == 1)
        continue;
      BasicBlock *To = Term->getSuccessor(D.Index);
      unsigned Position = Built.Position.at(D.From) + 1;
      if (Built.Position.at(To) != Position) {
        BasicBlock *Edge = BasicBlock::Create(F.getContext(), "Flow", &F,
                                              D.From->getNextNode());
        BranchInst::Create(To, Edge);
        Term->setSuccessor(D.Index, Edge);
        // Only the phi of an else is there yet, and it has one value for all.
        if (Built.FlowBlocks.contains(To))
          for (PHINode &Phi : To->phis())
            Phi.setIncomingBlock(Phi.getBasicBlockIndex(D.From), Edge);
        Built.FlowBlocks.insert(Edge);
        Built.Position[Edge] = Position;
        To = Edge;
      }
      D = {To, 0, nullptr};
    }
  }
}

void AMDGPU::completeFlow(Function &F, Flow &Built,
                          const DenseSet<const PHINode *> &UniformPhis) {
  splitUniformDepartures(F, Built);
  DominatorTree DT(F);
  DT.updateDFSNumbers();
  LoopInfo LI;
  if (!Built.Questions.empty())
    LI.analyze(DT);

  SmallVector<unsigned> LoopEnds(make_second_range(Built.LoopEnd));
  sort(LoopEnds);
  auto WaitsForNest = [&](const BasicBlock &Join) {
    unsigned Begin = Built.Position.at(DT[&Join]->getIDom()->getBlock());
    return upper_bound(LoopEnds, Built.Position.at(&Join)) -
               upper_bound(LoopEnds, Begin + 1) >=
           2;
  };
  PhiVariables Variables(F, Built.FlowBlocks, UniformPhis, DT, WaitsForNest);
  FlagBuilder Flags(Built, DT, LI);
  for (BranchInst *Br : Built.Swapped) {
    Built.OldConditions.push_back(Br->getCondition());
    Br->setCondition(Flags.negate(Br->getCondition(), *Br->getParent()));
  }
  for (const FlowQuestion &Q : Built.Questions)
    Flags.answer(Q);

  SmallVector<WeakTrackingVH> MaybeDead(Built.OldConditions.begin(),
                                        Built.OldConditions.end());
  Variables.rebuildPhis();
  Flags.invertCompares();
  Variables.removeTrivialPhis();
  RecursivelyDeleteTriviallyDeadInstructionsPermissive(MaybeDead);
}
