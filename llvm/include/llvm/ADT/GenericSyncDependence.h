//===- GenericSyncDependence.h ----------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Finds where the threads that part at a divergent branch meet again.
///
/// Invariant: outside the cycles that are reported as divergent, the answer
/// holds for every cycle hierarchy of the CFG, not only for the one that
/// CycleInfo happened to choose.
///
/// Each successor of the branch starts a *group*: threads that stay together
/// as far as this branch is concerned. The groups move through the acyclic
/// GenericSyncGraph in topological order, so a node is visited once, after all
/// that can reach it. Where two groups arrive at a node they form a new one.
/// The walk ends when a single group is left. Groups meet in two ways:
///
/// - At a *join* they arrive over different edges in the same iteration.
/// - At a *divergent exit* one has left a cycle while another went on to its
///   latch node, and so may leave in a later iteration, or over another edge.
///
/// This is the reaching-definitions view of "An Abstract Interpretation for
/// SPMD Divergence on Reducible Control Flow Graphs" (Rosemann, Moll and Hack,
/// POPL 2021). Irreducible cycles rest on one more fact. If a block D of a
/// cycle strictly dominates a region, then every DFS visits D first, so all
/// hierarchies have the same cycles within that region and none has a header
/// there for a larger cycle. Groups that meet in such a region meet there under
/// any hierarchy. If they meet anywhere else in an irreducible cycle, some
/// hierarchy may put a header between them, and the cycle is *divergent*:
/// nothing is known about which executions of its blocks are converged. See
/// the diverged entry criterion in docs/ConvergenceAndUniformity.rst.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_ADT_GENERICSYNCDEPENDENCE_H
#define LLVM_ADT_GENERICSYNCDEPENDENCE_H

#include "llvm/ADT/GenericSyncGraph.h"
#include "llvm/ADT/SmallPtrSet.h"
#include <queue>
#include <vector>

namespace llvm {

template <typename ContextT> class GenericSyncDependenceAnalysis {
public:
  using BlockT = typename ContextT::BlockT;
  using DominatorTreeT = typename ContextT::DominatorTreeT;
  using CycleInfoT = GenericCycleInfo<ContextT>;
  using CycleT = typename CycleInfoT::CycleT;

  struct DivergenceDescriptor {
    SmallVector<const BlockT *, 4> Joins;
    /// Exit blocks, each with the outermost cycle that it is an exit of.
    /// Inner cycles come first.
    SmallVector<std::pair<const CycleT *, const BlockT *>, 4> Exits;
    /// Divergent cycles. One may be listed several times.
    SmallVector<const CycleT *, 2> Cycles;
  };

  GenericSyncDependenceAnalysis(const DominatorTreeT &DT, const CycleInfoT &CI)
      : DT(DT), CI(CI), Graph(DT, CI), Arrivals(Graph.size() + 1) {}

  /// Follows threads that part at the end of the reachable block \p Branch.
  DivergenceDescriptor analyzeBranch(const BlockT &Branch);

  /// Follows threads that leave the divergent cycle \p C, each by any exit.
  DivergenceDescriptor analyzeCycle(const CycleT &C);

private:
  using GraphT = GenericSyncGraph<ContextT>;
  using NodeT = typename GraphT::Node;
  using GroupID = unsigned;
  static constexpr GroupID NoGroup = ~0u;

  /// What has reached a node that is still to be visited.
  struct Arrival {
    GroupID Group = NoGroup;
    bool IsJoin = false;
    bool IsDivergentExit = false;
  };

  struct IsLater {
    bool operator()(const NodeT *A, const NodeT *B) const {
      return A->Number < B->Number;
    }
  };

  const DominatorTreeT &DT;
  const CycleInfoT &CI;
  GraphT Graph;

  // The state of one walk.
  std::vector<Arrival> Arrivals;
  std::priority_queue<const NodeT *, SmallVector<const NodeT *>, IsLater>
      Pending;
  /// For each group, the number of nodes that it occupies.
  SmallVector<unsigned> GroupSizes;
  unsigned NumLiveGroups = 0;
  /// The branch, or a block of the divergent cycle, where the walk began.
  const BlockT *OriginBlock = nullptr;
  /// The cycle that was left last, which is the origin as seen from its parent.
  const CycleT *OriginCycle = nullptr;
  DivergenceDescriptor Result;

  GroupID createGroup() {
    GroupSizes.push_back(0);
    return GroupSizes.size() - 1;
  }
  void occupy(GroupID G) { NumLiveGroups += GroupSizes[G]++ == 0; }
  void vacate(GroupID G) { NumLiveGroups -= --GroupSizes[G] == 0; }

  bool arrive(const NodeT &N, GroupID G);
  void followEdge(const CycleT *FromLevel, const NodeT &To, GroupID G);
  void leaveCycle(const CycleT &C, GroupID G);
  const CycleT *getExtDivCycle(const BlockT *JoinBlock) const;
  void addJoin(const NodeT &N);
  void addDivergentCycle(const CycleT *C);
  DivergenceDescriptor walk();
};

/// Moves \p G to \p N. \returns whether it meets another group there.
template <typename ContextT>
bool GenericSyncDependenceAnalysis<ContextT>::arrive(const NodeT &N,
                                                     GroupID G) {
  GroupID &Present = Arrivals[N.Number].Group;
  if (Present == G)
    return false;

  bool Meets = Present != NoGroup;
  if (Meets)
    vacate(Present);
  else
    Pending.push(&N);
  Present = Meets ? createGroup() : G;
  occupy(Present);
  return Meets;
}

template <typename ContextT>
void GenericSyncDependenceAnalysis<ContextT>::followEdge(
    const CycleT *FromLevel, const NodeT &To, GroupID G) {
  // Groups that meet beyond the current level form one that differs from the
  // group at the latch node, so leaveCycle() reports them.
  if (arrive(To, G) && To.Level == FromLevel)
    addJoin(To);
}

/// Moves \p G to all exits of \p C. With NoGroup, each exit starts its own.
template <typename ContextT>
void GenericSyncDependenceAnalysis<ContextT>::leaveCycle(const CycleT &C,
                                                         GroupID G) {
  OriginCycle = &C;
  const CycleT *Parent = C.getParentCycle();
  bool HasDivergentExit = false;
  for (auto [Block, Target] : Graph.getExits(&C)) {
    bool Meets = arrive(*Target, G == NoGroup ? createGroup() : G);
    // An exit that leaves the parent too is reported with the parent.
    if ((!Meets && G != NoGroup) || Target->Level != Parent)
      continue;
    HasDivergentExit = true;
    Result.Exits.push_back({&C, Block});
    // Two exit blocks have the same node if they are entries of one cycle.
    if (std::exchange(Arrivals[Target->Number].IsDivergentExit, true))
      addJoin(*Target);
  }

  // Threads wait for each other at the exits only if C is a cycle in every
  // hierarchy, which takes a block of the parent that dominates it.
  if (HasDivergentExit && Parent && !Parent->isReducible() &&
      !Parent->contains(DT.getNode(C.getHeader())->getIDom()->getBlock()))
    addDivergentCycle(Parent);
}

/// If paths that diverged outside an irreducible cycle join inside it, then
/// that cycle is divergent. This does not apply to a reducible cycle.
template <typename ContextT>
auto GenericSyncDependenceAnalysis<ContextT>::getExtDivCycle(
    const BlockT *JoinBlock) const -> const CycleT * {
  const CycleT *Cycle = CI.getCycle(JoinBlock);
  if (!Cycle || Cycle->contains(OriginBlock))
    return nullptr;
  assert((!Cycle->getParentCycle() ||
          Cycle->getParentCycle()->contains(OriginBlock)) &&
         "paths from outside join before they reach a nested cycle");

  if (Cycle->isReducible()) {
    assert(Cycle->getHeader() == JoinBlock);
    return nullptr;
  }
  return Cycle;
}

template <typename ContextT>
void GenericSyncDependenceAnalysis<ContextT>::addJoin(const NodeT &N) {
  if (std::exchange(Arrivals[N.Number].IsJoin, true))
    return;

  if (const CycleT *Entered = getExtDivCycle(N.Block)) {
    addDivergentCycle(Entered);
    return;
  }

  Result.Joins.push_back(N.Block);
  if (!N.Level || N.Level->isReducible())
    return;
  bool OriginDominates =
      OriginCycle ? OriginCycle->contains(N.IDom) : OriginBlock == N.IDom;
  if (!OriginDominates && !DT.properlyDominates(N.Level->getHeader(), N.Block))
    addDivergentCycle(N.Level);
}

template <typename ContextT>
void GenericSyncDependenceAnalysis<ContextT>::addDivergentCycle(
    const CycleT *C) {
  // Under another hierarchy, the blocks of C may be spread over any enclosing
  // cycle whose header does not dominate them.
  while (C->getParentCycle() &&
         !DT.dominates(C->getParentCycle()->getHeader(), C->getHeader()))
    C = C->getParentCycle();
  Result.Cycles.push_back(C);
}

template <typename ContextT>
auto GenericSyncDependenceAnalysis<ContextT>::walk() -> DivergenceDescriptor {
  while (!Pending.empty()) {
    const NodeT &N = *Pending.top();
    Pending.pop();
    GroupID G = std::exchange(Arrivals[N.Number], Arrival()).Group;
    if (NumLiveGroups > 1) {
      if (N.IsLatch)
        leaveCycle(*N.Level, G);
      else
        for (const NodeT *To : N.Next)
          followEdge(N.Level, *To, G);
    }
    vacate(G);
  }
  GroupSizes.clear();
  return std::exchange(Result, DivergenceDescriptor());
}

template <typename ContextT>
auto GenericSyncDependenceAnalysis<ContextT>::analyzeBranch(
    const BlockT &Branch) -> DivergenceDescriptor {
  OriginBlock = &Branch;
  OriginCycle = nullptr;
  const CycleT *Level = CI.getCycle(&Branch);
  SmallPtrSet<const BlockT *, 4> Seen;
  for (const BlockT *Succ : successors(&Branch))
    if (Seen.insert(Succ).second)
      followEdge(Level, *Graph.getTarget(&Branch, Succ), createGroup());
  return walk();
}

template <typename ContextT>
auto GenericSyncDependenceAnalysis<ContextT>::analyzeCycle(const CycleT &C)
    -> DivergenceDescriptor {
  OriginBlock = C.getHeader();
  leaveCycle(C, NoGroup);
  return walk();
}

} // namespace llvm

#endif // LLVM_ADT_GENERICSYNCDEPENDENCE_H
