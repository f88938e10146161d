//===- Convergence.cpp ----------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Uniformity/Convergence.h"
#include "Inputs/Random.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/Function.h"
#include <set>

using namespace llvm;
using namespace llvm::wavesim;

/// A function with this many branches is tried with each one swapped or not.
/// One with more is tried as often, in random orders.
static constexpr unsigned MaxExhaustiveBranches = 6;

/// For each block, the header of the innermost cycle that it is in but does
/// not head. These determine the hierarchy.
static std::vector<const BasicBlock *> getSignature(const CycleInfo &Cycles) {
  std::vector<const BasicBlock *> Headers;
  for (const BasicBlock &BB : *Cycles.getFunction()) {
    const Cycle *C = Cycles.getCycle(&BB);
    if (C && C->getHeader() == &BB)
      C = C->getParentCycle();
    Headers.push_back(C ? C->getHeader() : nullptr);
  }
  return Headers;
}

static void setSuccessors(Instruction &Branch, ArrayRef<BasicBlock *> Targets) {
  for (auto [Index, Target] : enumerate(Targets))
    Branch.setSuccessor(Index, Target);
}

void wavesim::forEachHierarchy(Function &F,
                               function_ref<void(CycleInfo &&)> Fn) {
  CycleInfo Given;
  Given.compute(F);
  bool IsReducible = all_of(F, [&](const BasicBlock &BB) {
    const Cycle *C = Given.getCycle(&BB);
    return !C || C->isReducible();
  });
  std::set<std::vector<const BasicBlock *>> Seen = {getSignature(Given)};
  Fn(std::move(Given));
  if (IsReducible)
    return;

  SmallVector<std::pair<Instruction *, SmallVector<BasicBlock *, 2>>> Branches;
  for (BasicBlock &BB : F)
    if (succ_size(&BB) > 1)
      Branches.emplace_back(BB.getTerminator(), to_vector<2>(successors(&BB)));

  Random R(0);
  bool Exhaustive = Branches.size() <= MaxExhaustiveBranches;
  unsigned Orders =
      1u << (Exhaustive ? Branches.size() : MaxExhaustiveBranches);
  for (unsigned Order = 1; Order != Orders; ++Order) {
    for (auto [Index, Branch] : enumerate(Branches)) {
      SmallVector<BasicBlock *, 2> Targets = Branch.second;
      if (!Exhaustive)
        llvm::shuffle(Targets.begin(), Targets.end(), [&] { return R.next(); });
      else if (Order >> Index & 1)
        std::reverse(Targets.begin(), Targets.end());
      setSuccessors(*Branch.first, Targets);
    }
    CycleInfo Cycles;
    Cycles.compute(F);
    if (Seen.insert(getSignature(Cycles)).second)
      Fn(std::move(Cycles));
  }
  for (auto &[Branch, Targets] : Branches)
    setSuccessors(*Branch, Targets);
}

void ConvergenceClasses::startLane(unsigned Wave) {
  Headers.assign({{nullptr, getNumber(nullptr, Wave)}});
}

unsigned ConvergenceClasses::visit(const BasicBlock &BB) {
  while (Headers.back().Of && !Headers.back().Of->contains(&BB))
    Headers.pop_back();
  unsigned Number = getNumber(&BB, Headers.back().Number);

  const Cycle *C = Cycles.getCycle(&BB);
  if (C && C->getHeader() == &BB) {
    if (Headers.back().Of == C)
      Headers.pop_back();
    Headers.push_back({C, Number});
  }
  return Number;
}
