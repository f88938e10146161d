//===- Graph.h - Random control flow graphs ---------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The nodes are numbered so that an edge leads forward or is marked as a back
/// edge. Every node is reachable, and every node that is not an exit has a
/// forward edge. So a lane that takes back edges only so often reaches an exit.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_WAVESIM_GENERATOR_GRAPH_H
#define LLVM_TOOLS_LLVM_WAVESIM_GENERATOR_GRAPH_H

#include "Inputs/Random.h"
#include "llvm/ADT/SmallVector.h"
#include <optional>
#include <vector>

namespace llvm::wavesim {

struct Graph {
  enum class Ending { Jump, Branch, Switch, Return, EndlessLoop };

  struct Node {
    Ending How = Ending::Return;
    /// A target may appear more than once.
    SmallVector<unsigned, 4> Forward;
    /// The target of the node's back edge. It is never the entry.
    std::optional<unsigned> Back;
  };

  struct Options {
    unsigned MaxNodes;
    bool SeveralReturns;
    bool EndlessLoops;
  };

  std::vector<Node> Nodes;
  /// If set, each back edge leads to a dominator.
  bool Reducible = false;

  /// Whether every path from the entry passes the node, and only once.
  bool isTrunk(unsigned Index) const;

  static Graph generate(Random &R, const Options &Allowed);
};

} // namespace llvm::wavesim

#endif // LLVM_TOOLS_LLVM_WAVESIM_GENERATOR_GRAPH_H
