//===- AMDGPUPhiVariables.cpp - Carry phis through flow blocks ------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "AMDGPUPhiVariables.h"
#include "llvm/ADT/IntEqClasses.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/Function.h"
#include "llvm/IR/Instructions.h"

using namespace llvm;
using namespace llvm::AMDGPU;

PhiVariables::PhiVariables(Function &F,
                           const DenseSet<const BasicBlock *> &FlowBlocks,
                           const DenseSet<const PHINode *> &UniformPhis,
                           const DominatorTree &DT,
                           function_ref<bool(const BasicBlock &)> WaitsForNest)
    : FlowBlocks(FlowBlocks), UniformPhis(UniformPhis), DT(DT),
      WaitsForNest(WaitsForNest) {
  auto IsFlow = [&](const BasicBlock *BB) { return FlowBlocks.contains(BB); };
  for (BasicBlock &BB : F)
    if (!IsFlow(&BB) && any_of(predecessors(&BB), IsFlow))
      append_range(Phis, make_pointer_range(BB.phis()));
}

/// Merge variables that get the same value, which saves a copy of it.
/// Return the number of the variable for each phi.
SmallVector<unsigned>
PhiVariables::shareVariables(MutableArrayRef<Variable> Variables) {
  IntEqClasses Classes(Phis.size());
  DenseMap<Value *, unsigned> FirstTaker;
  for (auto [Number, Phi] : enumerate(Phis)) {
    if (UniformPhis.contains(Phi))
      continue;
    unsigned Refused = Number;
    for (Value *V : Phi->incoming_values()) {
      if (isa<Constant>(V))
        continue;
      unsigned Other = FirstTaker.try_emplace(V, Number).first->second;
      unsigned Small = Classes.findLeader(Number);
      unsigned Large = Other = Classes.findLeader(Other);
      if (Small == Large || Other == Refused)
        continue;
      if (Variables[Small].size() > Variables[Large].size())
        std::swap(Small, Large);
      if (any_of(Variables[Small], [&](const auto &Def) {
            Value *Theirs = Variables[Large].lookup(Def.first);
            return Theirs && Theirs != Def.second;
          })) {
        Refused = Other;
        continue;
      }
      Variables[Large].insert(Variables[Small].begin(), Variables[Small].end());
      if (Classes.join(Small, Large) == Small)
        Variables[Small].swap(Variables[Large]);
    }
  }
  return to_vector(map_range(seq<unsigned>(Phis.size()), [&](unsigned Number) {
    return Classes.findLeader(Number);
  }));
}

static bool isAvailableIn(const Value *V, const BasicBlock &BB,
                          const DominatorTree &DT) {
  const auto *Def = dyn_cast<Instruction>(V);
  return !Def || DT.properlyDominates(Def->getParent(), &BB);
}

/// Return a value that serves all lanes that enter \p BB, if there is one.
Value *PhiVariables::findCommonValue(const Variable &Var,
                                     BasicBlock &BB) const {
  Value *Common = nullptr;
  for (BasicBlock *Pred : predecessors(&BB)) {
    Value *V = Var.at(Pred);
    if (!Common || isa<PoisonValue>(Common))
      Common = V;
    else if (V != Common && !isa<PoisonValue>(V))
      return nullptr;
  }
  return isAvailableIn(Common, BB, DT) ? Common : nullptr;
}

/// Flow blocks alone form no cycle, so the search ends.
Value *PhiVariables::getValueAtEnd(Variable &Var, BasicBlock *BB,
                                   const PHINode &Phi) {
  SmallVector<BasicBlock *> Stack = {BB};
  while (!Stack.empty()) {
    BasicBlock *Top = Stack.back();
    if (Var.contains(Top) || !FlowBlocks.contains(Top)) {
      Var.try_emplace(Stack.pop_back_val(), PoisonValue::get(Phi.getType()));
      continue;
    }
    for (BasicBlock *Pred : predecessors(Top))
      if (!Var.contains(Pred))
        Stack.push_back(Pred);
    if (Stack.back() != Top)
      continue;

    Value *V = findCommonValue(Var, *Top);
    // A phi with poison frees the VGPR for the lanes that do not need it.
    auto IsUnset = [&](BasicBlock *BB) { return isa<PoisonValue>(Var.at(BB)); };
    if (isa_and_present<Instruction>(V) && !V->getType()->isIntegerTy(1) &&
        any_of(predecessors(Top), IsUnset) && WaitsForNest(*Top))
      V = nullptr;
    if (!V) {
      PHINode *New = PHINode::Create(Phi.getType(), pred_size(Top), "",
                                     Top->getFirstNonPHIIt());
      for (BasicBlock *Pred : predecessors(Top))
        New->addIncoming(Var.at(Pred), Pred);
      V = New;
    }
    Var[Top] = V;
  }
  return Var.at(BB);
}

/// Return the only incoming value of \p Phi, if it is available at the phi.
static Value *getOnlyValue(PHINode &Phi, const DominatorTree &DT) {
  Value *V = Phi.hasConstantValue();
  return V && isAvailableIn(V, *Phi.getParent(), DT) ? V : nullptr;
}

void PhiVariables::rebuildPhis() {
  SmallVector<Variable, 0> Variables(Phis.size());
  for (auto [Var, Phi] : zip(Variables, Phis))
    for (auto [From, V] : zip(Phi->blocks(), Phi->incoming_values()))
      Var[From] = V;

  for (auto [Number, Phi] : zip(shareVariables(Variables), Phis)) {
    Value *Only = getOnlyValue(*Phi, DT);
    Phi->removeIncomingValueIf([](unsigned) { return true; },
                               /*DeletePHIIfEmpty=*/false);
    for (BasicBlock *Pred : predecessors(Phi->getParent()))
      Phi->addIncoming(
          Only ? Only : getValueAtEnd(Variables[Number], Pred, *Phi), Pred);
  }
}

void PhiVariables::removeTrivialPhis() {
  for (PHINode *Phi : Phis) {
    if (Value *V = getOnlyValue(*Phi, DT)) {
      Phi->replaceAllUsesWith(V);
      Phi->eraseFromParent();
    }
  }
  Phis.clear();
}
