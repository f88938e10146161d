//===- AMDGPUCycleDispatch.cpp - Make cycles reducible --------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "AMDGPUCycleDispatch.h"
#include "Divergence/Exec/AMDGPUExecUse.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/SSAUpdaterBulk.h"

using namespace llvm;

/// A forward edge that stays saves its lanes a round of the new loop. But it
/// may leave an irreducible cycle inside, so large tangles keep none.
static constexpr unsigned MaxEntriesForShortcuts = 8;
static constexpr unsigned MaxNestedHeaders = 8;

using BlockOrder = DenseMap<const BasicBlock *, unsigned>;

namespace {

class Dispatch {
public:
  /// Lead the edges to \p Targets that \p IsRouted picks through a new block.
  Dispatch(ArrayRef<BasicBlock *> Targets,
           function_ref<bool(BasicBlock *From, BasicBlock *To)> IsRouted,
           const DenseSet<const PHINode *> &UniformPhis);
  void build();

private:
  /// A phi of the new header: its value on each edge that is led there.
  struct Slot {
    PHINode *Phi;
    bool IsUniform;
    DenseMap<std::pair<BasicBlock *, BasicBlock *>, Value *> OnEdge;
    DenseSet<Value *> Values;
    const BasicBlock *LastTaker = nullptr;

    Slot(PHINode *Phi, bool IsUniform) : Phi(Phi), IsUniform(IsUniform) {}
  };

  Slot &addSlot(Type *Ty, bool IsUniform, const Twine &Name);
  Slot &findSlot(PHINode &Phi);
  void branch(BasicBlock &From, Value &Selector, unsigned Begin, unsigned End);
  void leadToHeader(BasicBlock &From, ArrayRef<BasicBlock *> Targets);

  const DenseSet<const PHINode *> &UniformPhis;
  SmallVector<BasicBlock *> Entries;
  /// The block that sends lanes to each entry.
  SmallVector<BasicBlock *> Senders;
  /// For each predecessor, the entries that it now reaches through the header.
  MapVector<BasicBlock *, SmallVector<BasicBlock *, 2>> Routed;
  BasicBlock *Header;
  SmallVector<Slot, 0> Slots;
};

} // namespace

Dispatch::Dispatch(ArrayRef<BasicBlock *> Targets,
                   function_ref<bool(BasicBlock *, BasicBlock *)> IsRouted,
                   const DenseSet<const PHINode *> &UniformPhis)
    : UniformPhis(UniformPhis), Entries(Targets) {
  for (BasicBlock *Entry : Entries) {
    SmallSetVector<BasicBlock *, 4> Preds(pred_begin(Entry), pred_end(Entry));
    for (BasicBlock *Pred : Preds) {
      if (!IsRouted(Pred, Entry))
        continue;
      if (!isa<BranchInst>(Pred->getTerminator()))
        Pred = SplitBlockPredecessors(Entry, Pred, ".edge");
      Routed[Pred].push_back(Entry);
    }
  }
  BasicBlock *First = Entries.front();
  Header = BasicBlock::Create(First->getContext(), "dispatch",
                              First->getParent(), First);
}

Dispatch::Slot &Dispatch::addSlot(Type *Ty, bool IsUniform, const Twine &Name) {
  IRBuilder<> B(Header, Header->getFirstNonPHIIt());
  return Slots.emplace_back(B.CreatePHI(Ty, Routed.size(), Name), IsUniform);
}

/// Prefer a slot that holds some of the same values, as that saves copies.
Dispatch::Slot &Dispatch::findSlot(PHINode &Phi) {
  bool IsUniform = UniformPhis.contains(&Phi);
  Slot *Best = nullptr;
  int BestScore = -1;
  for (Slot &S : drop_begin(Slots)) {
    if (S.LastTaker == Phi.getParent() || S.Phi->getType() != Phi.getType() ||
        S.IsUniform != IsUniform)
      continue;
    int Score = S.Values.contains(&Phi) +
                count_if(Phi.incoming_values(),
                         [&](Value *V) { return S.Values.contains(V); });
    if (Score > BestScore) {
      Best = &S;
      BestScore = Score;
    }
  }
  return Best ? *Best : addSlot(Phi.getType(), IsUniform, Phi.getName());
}

/// End \p From with a search for \p Selector among two or more entries.
void Dispatch::branch(BasicBlock &From, Value &Selector, unsigned Begin,
                      unsigned End) {
  auto GetBlockFor = [&](unsigned First, unsigned Last) {
    if (Last - First == 1) {
      Senders[First] = &From;
      return Entries[First];
    }
    BasicBlock *BB = BasicBlock::Create(From.getContext(), "dispatch",
                                        From.getParent(), Entries[First]);
    branch(*BB, Selector, First, Last);
    return BB;
  };
  unsigned Middle = (Begin + End) / 2;
  BasicBlock *Low = GetBlockFor(Begin, Middle);
  BasicBlock *High = GetBlockFor(Middle, End);
  IRBuilder<> B(&From);
  if (Entries.size() == 2)
    B.CreateCondBr(&Selector, High, Low);
  else
    B.CreateCondBr(B.CreateICmpULT(&Selector, B.getInt32(Middle)), Low, High);
}

/// A select takes a register for a large constant, and each of those would be
/// hoisted out of the loop. An add can hold it as a literal.
static Value *select(IRBuilder<> &B, Value *Cond, Value *IfTrue,
                     Value *IfFalse) {
  constexpr unsigned MaxInlineConstant = 64;
  auto *Base = dyn_cast<ConstantInt>(IfFalse);
  if (!Base || !isa<ConstantInt>(IfTrue) ||
      Base->getValue().ule(MaxInlineConstant))
    return B.CreateSelect(Cond, IfTrue, IfFalse);
  Value *Step = B.CreateSelect(Cond, B.CreateSub(IfTrue, Base),
                               Constant::getNullValue(Base->getType()));
  return B.CreateAdd(B.CreateFreeze(Step), Base);
}

void Dispatch::leadToHeader(BasicBlock &From, ArrayRef<BasicBlock *> Targets) {
  auto *Br = cast<BranchInst>(From.getTerminator());
  IRBuilder<> B(Br);
  for (Slot &S : Slots) {
    Value *V = S.OnEdge.lookup({&From, Br->getSuccessor(0)});
    Value *Other = Br->isConditional()
                       ? S.OnEdge.lookup({&From, Br->getSuccessor(1)})
                       : nullptr;
    if (V && Other && V != Other)
      V = select(B, Br->getCondition(), V, Other);
    else if (!V)
      V = Other ? Other : PoisonValue::get(S.Phi->getType());
    S.Phi->addIncoming(V, &From);
  }

  if (any_of(successors(&From),
             [&](BasicBlock *Succ) { return !is_contained(Targets, Succ); })) {
    Br->replaceSuccessorWith(Targets.front(), Header);
    return;
  }
  B.CreateBr(Header);
  Br->eraseFromParent();
}

void Dispatch::build() {
  IntegerType *Ty =
      Type::getIntNTy(Header->getContext(), Entries.size() == 2 ? 1 : 32);
  PHINode *Selector = addSlot(Ty, false, "selector").Phi;
  Senders.resize(Entries.size());
  branch(*Header, *Selector, 0, Entries.size());

  for (auto [Number, Entry] : enumerate(Entries)) {
    auto IsRouted = [&, To = Entry](BasicBlock *Pred) {
      auto *Found = Routed.find(Pred);
      return Found != Routed.end() && is_contained(Found->second, To);
    };
    for (BasicBlock *Pred : predecessors(Entry))
      if (IsRouted(Pred))
        Slots.front().OnEdge[{Pred, Entry}] = ConstantInt::get(Ty, Number);

    for (PHINode &Phi : Entry->phis()) {
      Slot &S = findSlot(Phi);
      S.LastTaker = Entry;
      S.Values.insert(&Phi);
      for (auto [Pred, V] : zip(Phi.blocks(), Phi.incoming_values())) {
        if (!isa<Constant>(V))
          S.Values.insert(V);
        if (IsRouted(Pred))
          S.OnEdge[{Pred, Entry}] = V;
      }
      Phi.removeIncomingValueIf(
          [&](unsigned I) { return IsRouted(Phi.getIncomingBlock(I)); },
          /*DeletePHIIfEmpty=*/false);
      Phi.addIncoming(S.Phi, Senders[Number]);
    }
  }

  for (auto &[From, Targets] : Routed)
    leadToHeader(*From, Targets);
}

/// Return the irreducible cycles that lie in no other.
static SmallVector<const Cycle *>
findOutermostIrreducible(const CycleInfo &CI) {
  SmallVector<const Cycle *> Found, Stack(CI.toplevel_cycles());
  while (!Stack.empty()) {
    const Cycle *C = Stack.pop_back_val();
    if (C->isReducible())
      append_range(Stack, C->children());
    else
      Found.push_back(C);
  }
  return Found;
}

/// A lane that takes a further turn through the new header misses the others at
/// the next join. Return true if nothing in \p C can tell.
static bool mayDelayLanes(const Cycle &C) {
  return all_of(C.blocks(), [](const BasicBlock *BB) {
    return all_of(*BB, [](const Instruction &I) {
      return AMDGPU::getExecUse(I).isPlain();
    });
  });
}

/// Return the blocks that the new header of \p C leads to. If many irreducible
/// cycles lie inside, it serves them too: a loop for each would nest as deep.
static SmallVector<BasicBlock *> findEntries(const Cycle &C) {
  SmallSetVector<BasicBlock *, 8> All;
  unsigned NumIrreducible = 0;
  for (const Cycle *Inner : depth_first(&C)) {
    if (Inner->isReducible())
      continue;
    ++NumIrreducible;
    All.insert(Inner->getEntries().begin(), Inner->getEntries().end());
  }
  if (NumIrreducible > MaxNestedHeaders && mayDelayLanes(C))
    return All.takeVector();
  return to_vector(C.getEntries());
}

/// The lanes still pass a definition in \p Blocks before they use it, but the
/// graph now has a way round it, through the new header to an inner cycle.
static void restoreDominance(Function &F, ArrayRef<BasicBlock *> Blocks) {
  DominatorTree DT(F);
  SSAUpdaterBulk Updater;
  for (BasicBlock *BB : Blocks) {
    for (Instruction &I : *BB) {
      std::optional<unsigned> Variable;
      for (Use &U : I.uses()) {
        if (DT.dominates(&I, U))
          continue;
        if (!Variable) {
          Variable = Updater.AddVariable(I.getName(), I.getType());
          Updater.AddAvailableValue(*Variable, BB, &I);
        }
        Updater.AddUse(*Variable, &U);
      }
    }
  }
  Updater.RewriteAllUses(&DT);
}

void AMDGPU::dispatchExits(const Loop &L, ArrayRef<BasicBlock *> Exits) {
  // Lanes leave in different rounds, so no value is uniform in the new block.
  const DenseSet<const PHINode *> NoneUniform;
  Dispatch(
      Exits, [&](BasicBlock *From, BasicBlock *) { return L.contains(From); },
      NoneUniform)
      .build();
}

bool AMDGPU::dispatchIrreducibleCycles(
    Function &F, CycleInfo &CI, const DenseSet<const PHINode *> &UniformPhis) {
  for (bool Changed = false;; Changed = true) {
    SmallVector<const Cycle *> Cycles = findOutermostIrreducible(CI);
    if (Cycles.empty())
      return Changed;

    BlockOrder Order;
    for (BasicBlock *BB : ReversePostOrderTraversal<Function *>(&F))
      Order.try_emplace(BB, Order.size());
    SmallVector<BasicBlock *> Bypassed;
    for (const Cycle *C : Cycles) {
      SmallVector<BasicBlock *> Entries = findEntries(*C);
      if (Entries.size() != C->getEntries().size())
        append_range(Bypassed, C->blocks());
      sort(Entries, [&](const BasicBlock *A, const BasicBlock *B) {
        return Order.at(A) < Order.at(B);
      });
      const bool RoutesAll =
          Entries.size() > MaxEntriesForShortcuts && mayDelayLanes(*C);
      auto IsRouted = [&](BasicBlock *From, BasicBlock *To) {
        return RoutesAll || !C->contains(From) ||
               Order.at(From) >= Order.at(To);
      };
      Dispatch(Entries, IsRouted, UniformPhis).build();
    }
    if (!Bypassed.empty())
      restoreDominance(F, Bypassed);
    CI.clear();
    CI.compute(F);
  }
}
