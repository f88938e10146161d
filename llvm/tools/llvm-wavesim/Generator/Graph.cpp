//===- Graph.cpp - Random control flow graphs -----------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Each graph draws its own mix of features, so that some graphs are dense in
/// what is rare on average.
///
//===----------------------------------------------------------------------===//

#include "Generator/Graph.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/MathExtras.h"

using namespace llvm;
using namespace llvm::wavesim;

bool Graph::isTrunk(unsigned Index) const {
  for (auto [From, N] : enumerate(Nodes)) {
    if (From >= Index) {
      if (N.Back && *N.Back <= Index)
        return false;
    } else if (N.Forward.empty() || *max_element(N.Forward) > Index) {
      return false;
    }
  }
  return true;
}

Graph Graph::generate(Random &R, const Options &Allowed) {
  Graph G;
  unsigned Size = R.between(divideCeil(Allowed.MaxNodes, 3), Allowed.MaxNodes);
  G.Nodes.resize(Size);
  G.Reducible = R.percent(55);
  unsigned LoopChance = R.pick({0, 20, 35, 35, 55});
  unsigned SwitchChance = R.pick({0, 15, 35});
  unsigned EndlessChance = Allowed.EndlessLoops ? R.pick({0, 15, 50}) : 0;
  unsigned Reach = R.pick({2, 3, 5, 12});

  // Immediate dominators, by the forward edges so far.
  std::vector<unsigned> Dominator(Size, 0);
  std::vector<bool> Reached(Size, false);
  SmallVector<unsigned> Headers;

  auto AddForward = [&](unsigned From, unsigned To) {
    G.Nodes[From].Forward.push_back(To);
    unsigned A = From, B = Reached[To] ? Dominator[To] : From;
    while (A != B) {
      unsigned &Later = A > B ? A : B;
      Later = Dominator[Later];
    }
    Dominator[To] = A;
    Reached[To] = true;
  };
  auto PickBack = [&](unsigned From) {
    SmallVector<unsigned> Choices, Shared;
    for (unsigned To = From; To != 0 && Choices.size() != 8;
         To = G.Reducible ? Dominator[To] : To - 1) {
      Choices.push_back(To);
      if (is_contained(Headers, To))
        Shared.push_back(To);
    }
    return R.pick(!Shared.empty() && R.percent(35) ? Shared : Choices);
  };

  for (unsigned I = 0; I + 1 < Size; ++I) {
    Node &N = G.Nodes[I];
    if (Reached[I + 1]) {
      if (Allowed.SeveralReturns && R.percent(20))
        continue;
      if (R.percent(EndlessChance)) {
        N.How = Ending::EndlessLoop;
        continue;
      }
    }

    if (I != 0 && R.percent(LoopChance)) {
      N.Back = PickBack(I);
      Headers.push_back(*N.Back);
    }
    unsigned NumEdges = 1;
    N.How = Ending::Jump;
    if (R.percent(SwitchChance)) {
      N.How = Ending::Switch;
      NumEdges = R.between(2, 5);
    } else if (N.Back || R.percent(I == 0 ? 85 : 65)) {
      N.How = Ending::Branch;
      NumEdges = 2;
    }

    unsigned Span = std::min(Reach, Size - 1 - I);
    if (!Reached[I + 1])
      AddForward(I, I + 1);
    while (N.Forward.size() + N.Back.has_value() < NumEdges) {
      unsigned To = I + R.between(1, Span);
      for (unsigned Try = 0; Try != 3 && is_contained(N.Forward, To); ++Try)
        To = I + R.between(1, Span);
      AddForward(I, To);
    }
  }
  return G;
}
