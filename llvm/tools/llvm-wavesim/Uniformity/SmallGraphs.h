//===- SmallGraphs.h --------------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Small control flow graphs, and functions that show how lanes move in them.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_WAVESIM_UNIFORMITY_SMALLGRAPHS_H
#define LLVM_TOOLS_LLVM_WAVESIM_UNIFORMITY_SMALLGRAPHS_H

#include "Inputs/Random.h"
#include "Launch.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace llvm {
class Function;
class Module;
} // namespace llvm

namespace llvm::wavesim {

struct SmallGraphNode {
  /// At most two, and different.
  SmallVector<unsigned, 2> Successors;
  /// Whether a choice between two successors depends on the lane.
  bool IsDivergent = false;
};

/// Every node is reachable from node 0, which may have predecessors.
using SmallGraph = SmallVector<SmallGraphNode, 8>;

/// Calls \p Fn on every graph of \p Size nodes, with every choice of divergent
/// branches. Of the graphs that differ only in the names of nodes or the order
/// of successors, one stands for all. \returns the number of these.
uint64_t forEachGraph(unsigned Size, function_ref<void(const SmallGraph &)> Fn);

/// Returns a graph of at most \p MaxSize nodes.
SmallGraph makeRandomGraph(unsigned MaxSize, Random &R);

/// Adds to \p M a function that has an entry block and then \p G. Its values
/// tell which edge a lane took and which iteration it is in, and are written so
/// that many are uniform. It need not terminate.
Function &buildGraphFunction(Module &M, const SmallGraph &G, Random &R);

/// Returns a few lanes with random arguments for such a function.
Launch makeGraphLaunch(Random &R);

} // namespace llvm::wavesim

#endif // LLVM_TOOLS_LLVM_WAVESIM_UNIFORMITY_SMALLGRAPHS_H
