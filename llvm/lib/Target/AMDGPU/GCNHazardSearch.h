//===- GCNHazardSearch.h - Look back for a hazard ---------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A hazard exists if any path leads to it. So a search that goes back through
/// the predecessors of a block enters one again if it gets there in another
/// state, or by a shorter way.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_GCNHAZARDSEARCH_H
#define LLVM_LIB_TARGET_AMDGPU_GCNHAZARDSEARCH_H

#include "SIInstrInfo.h"
#include "llvm/ADT/PriorityQueue.h"

namespace llvm::AMDGPU {

enum HazardFnResult { HazardFound, HazardExpired, NoHazardFound };

/// Return true if \p IsHazard finds one on some path that ends just above
/// \p MI. \p UpdateState takes the state past an instruction. \p IsOutside says
/// if one may arise in the callers and callees of the function, given the state
/// at the border.
template <typename StateT>
bool hasHazard(
    const MachineInstr &MI,
    function_ref<HazardFnResult(StateT &, const MachineInstr &)> IsHazard,
    function_ref<void(StateT &, const MachineInstr &)> UpdateState,
    function_ref<bool(const StateT &)> IsOutside = nullptr) {
  const bool HasCallers =
      !isEntryFunctionCC(MI.getMF()->getFunction().getCallingConv());
  DenseMap<const MachineBasicBlock *, SmallVector<StateT, 1>> Entered;
  SmallVector<std::pair<const MachineBasicBlock *, StateT>> Work;

  auto Search = [&](const MachineBasicBlock &MBB,
                    MachineBasicBlock::const_reverse_instr_iterator From,
                    StateT State) {
    for (const MachineInstr &I : make_range(From, MBB.instr_rend())) {
      if (I.isBundle())
        continue;
      if (HazardFnResult Result = IsHazard(State, I); Result != NoHazardFound)
        return Result == HazardFound;
      if (I.isCall() && IsOutside && IsOutside(State))
        return true;
      if (!I.isInlineAsm() && !I.isMetaInstruction())
        UpdateState(State, I);
    }
    for (const MachineBasicBlock *Pred : MBB.predecessors()) {
      if (is_contained(Entered[Pred], State))
        continue;
      Entered[Pred].push_back(State);
      Work.emplace_back(Pred, State);
    }
    return MBB.isEntryBlock() && HasCallers && IsOutside && IsOutside(State);
  };

  if (Search(*MI.getParent(), std::next(MI.getReverseIterator()), StateT()))
    return true;
  while (!Work.empty()) {
    auto [MBB, State] = Work.pop_back_val();
    if (Search(*MBB, MBB->instr_rbegin(), State))
      return true;
  }
  return false;
}

/// Return the fewest wait states between \p MI and an earlier instruction that
/// \p IsHazard, or the largest int if on each path one \p IsExpired first.
inline int countWaitStatesSince(
    function_ref<bool(const MachineInstr &)> IsHazard, const MachineInstr &MI,
    function_ref<bool(const MachineInstr &, int WaitStates)> IsExpired,
    function_ref<unsigned(const MachineInstr &)> GetNumWaitStates =
        SIInstrInfo::getNumWaitStates) {
  // The nearest block comes first, so each is entered once, by its shortest
  // way.
  // An exit is a block's number, and how many instructions at its end the wave
  // does not get to.
  using Exit = std::pair<int, int>;
  using Way = std::pair<int, Exit>;
  PriorityQueue<Way, SmallVector<Way>, std::greater<>> Work;
  SmallDenseSet<Exit, 8> Entered;
  int Fewest = std::numeric_limits<int>::max();

  auto Search = [&](const MachineBasicBlock &MBB,
                    MachineBasicBlock::const_reverse_instr_iterator From,
                    int WaitStates) {
    for (const MachineInstr &I : make_range(From, MBB.instr_rend())) {
      if (I.isBundle())
        continue;
      if (IsHazard(I)) {
        Fewest = std::min(Fewest, WaitStates);
        return;
      }
      if (I.isInlineAsm())
        continue;
      WaitStates += GetNumWaitStates(I);
      if (IsExpired(I, WaitStates))
        return;
    }
    for (const MachineBasicBlock *Pred : MBB.predecessors()) {
      bool LeavesEarly = !Pred->empty() &&
                         Pred->instr_back().getOpcode() == S_BRANCH &&
                         std::next(Pred->getFirstTerminator()) != Pred->end() &&
                         Pred->instr_back().getOperand(0).getMBB() != &MBB;
      Work.emplace(WaitStates, Exit(Pred->getNumber(), LeavesEarly));
    }
  };

  Search(*MI.getParent(), std::next(MI.getReverseIterator()), 0);
  while (!Work.empty()) {
    auto [WaitStates, From] = Work.top();
    Work.pop();
    const MachineBasicBlock &MBB = *MI.getMF()->getBlockNumbered(From.first);
    if (Entered.insert(From).second)
      Search(MBB, std::next(MBB.instr_rbegin(), From.second), WaitStates);
  }
  return Fewest;
}

} // namespace llvm::AMDGPU

#endif // LLVM_LIB_TARGET_AMDGPU_GCNHAZARDSEARCH_H
