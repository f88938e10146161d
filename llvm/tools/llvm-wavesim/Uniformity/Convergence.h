//===- Convergence.h --------------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The maximal converged-with relation of docs/ConvergenceAndUniformity.rst,
/// decided from the path of each lane alone. It shares nothing with the
/// analysis under test but CycleInfo, and does not depend on the order in which
/// the reference happened to run the lanes.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_WAVESIM_UNIFORMITY_CONVERGENCE_H
#define LLVM_TOOLS_LLVM_WAVESIM_UNIFORMITY_CONVERGENCE_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/IR/CycleInfo.h"

namespace llvm::wavesim {

/// Calls \p Fn with different cycle hierarchies of \p F, first with the one
/// that LLVM finds. The others come from other orders of successors: \p F has
/// that order, and so another meaning, for the time of the call. If \p F has at
/// most six branches, all of them two-way, every hierarchy is found.
void forEachHierarchy(Function &F, function_ref<void(CycleInfo &&)> Fn);

/// Numbers the executions of blocks, so that two get the same number exactly if
/// they are converged: if they are of one block and, among the headers of the
/// cycles around it, the last that each lane ran were converged too.
class ConvergenceClasses {
public:
  explicit ConvergenceClasses(const CycleInfo &Cycles) : Cycles(Cycles) {}

  /// Begins the path of another lane.
  void startLane(unsigned Wave);

  /// Continues the path with \p BB.
  unsigned visit(const BasicBlock &BB);

  /// All numbers so far are less than this.
  unsigned size() const { return Numbers.size(); }

private:
  struct LastHeader {
    /// Null for the start of the function.
    const Cycle *Of;
    unsigned Number;
  };

  const CycleInfo &Cycles;
  DenseMap<std::pair<const BasicBlock *, unsigned>, unsigned> Numbers;
  /// For the cycles that the lane is in, outermost first.
  SmallVector<LastHeader> Headers;

  unsigned getNumber(const BasicBlock *BB, unsigned After) {
    return Numbers.try_emplace({BB, After}, Numbers.size()).first->second;
  }
};

} // namespace llvm::wavesim

#endif // LLVM_TOOLS_LLVM_WAVESIM_UNIFORMITY_CONVERGENCE_H
