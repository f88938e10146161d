//===- AMDGPUFlowBuilder.h - Structure divergent branches -------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
/// \file
/// Rewires a reducible control flow graph so that a wave can run it.
///
/// Afterwards, a branch on which lanes may part is one of these:
///
///   br %c, %then, %join      every way out of %then leads to %join
///   br %c, %join, %header    the only latch and the only exit of a loop
///
/// and nothing else leads to its %join. Uniform branches keep any shape, as
/// long as they stay within one side of such an if or within one such loop.
///
/// A lane still runs the blocks that it ran before, in the same order. Between
/// two of them it passes only through new, empty *flow blocks*. This file
/// changes edges alone; AMDGPUFlowValues.h supplies the conditions and phis.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_AMDGPUFLOWBUILDER_H
#define LLVM_LIB_TARGET_AMDGPU_AMDGPUFLOWBUILDER_H

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/SmallVector.h"

namespace llvm {
class BasicBlock;
class BranchInst;
class DominatorTree;
class Function;
class LoopInfo;
class Value;

namespace AMDGPU {

/// An edge of the original graph.
struct Departure {
  BasicBlock *From;
  /// The number of the successor.
  unsigned Index;
  /// The condition, if the edge is one of a divergent branch.
  Value *Cond;
};

/// A branch whose condition is yet to be computed: has the lane taken one of
/// \p Departures, in this round of the loops around the branch?
struct FlowQuestion {
  BranchInst *Branch;
  SmallVector<Departure, 2> Departures;
  /// Those lanes take the second successor.
  bool Negate;
};

struct Flow {
  SmallVector<FlowQuestion> Questions;
  /// Branches whose successors were swapped, but not yet their condition.
  SmallVector<BranchInst *> Swapped;
  /// The conditions of branches that are gone.
  SmallVector<Value *> OldConditions;
  DenseSet<const BasicBlock *> FlowBlocks;
  /// Even numbers that rise along every edge but a back edge.
  DenseMap<const BasicBlock *, unsigned> Position;
  /// For a loop header, a position beyond all blocks of its loop.
  DenseMap<const BasicBlock *, unsigned> LoopEnd;
};

/// Return true if lanes may as well run \p BB before they leave their loop.
bool isShortExit(const BasicBlock &BB, const DominatorTree &DT);

/// Rewire \p F, in which the blocks \p Divergent end in a divergent branch with
/// two different successors. \p DT and \p LI describe \p F as it was. With
/// \p ExitAtLatch, uniform loops too get one latch that is their only exit.
Flow buildFlow(Function &F, const DominatorTree &DT, const LoopInfo &LI,
               const DenseSet<const BasicBlock *> &Divergent, bool ExitAtLatch);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_AMDGPUFLOWBUILDER_H
