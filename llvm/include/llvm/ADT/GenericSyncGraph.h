//===- GenericSyncGraph.h ---------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// An acyclic view of a CFG, as seen by threads that have just diverged.
///
/// Invariant: threads that are converged somewhere and follow paths of this
/// graph to the same node are converged there too.
///
/// Each cycle appears twice, because it looks different from its two sides:
///
/// - From outside it is one *cycle node*. All edges that enter the cycle lead
///   there.
/// - From inside its header is a *latch node*, where threads wait for the next
///   iteration. All other edges to the header lead there.
///
/// The successors of both are the exits of the cycle. Every other reachable
/// block is a node with the successors it has in the CFG.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_ADT_GENERICSYNCGRAPH_H
#define LLVM_ADT_GENERICSYNCGRAPH_H

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/GenericCycleInfo.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Support/GenericDomTree.h"
#include <deque>

namespace llvm {

template <typename ContextT> class GenericSyncGraph {
public:
  using BlockT = typename ContextT::BlockT;
  using DominatorTreeT = typename ContextT::DominatorTreeT;
  using CycleInfoT = GenericCycleInfo<ContextT>;
  using CycleT = typename CycleInfoT::CycleT;

  struct Node {
    /// The block, or the header of the cycle.
    const BlockT *Block = nullptr;
    /// The immediate dominator of Block.
    const BlockT *IDom = nullptr;
    /// The innermost cycle around the node. A latch node is inside its cycle,
    /// and a cycle node is outside.
    const CycleT *Level = nullptr;
    /// For a cycle node, the cycle.
    const CycleT *Collapsed = nullptr;
    bool IsLatch = false;
    /// From 1 to size(), and greater than that of every successor.
    unsigned Number = 0;
    /// The successors, except that nodes of the same level which this one
    /// dominates may be replaced by what comes next after them. Threads from
    /// elsewhere cannot get there, so nothing joins there.
    SmallVector<Node *, 2> Next;

    bool contains(const BlockT *B) const {
      return Collapsed ? Collapsed->contains(B) : B == Block;
    }
  };

  struct Exit {
    const BlockT *Block;
    Node *Target;
  };

  GenericSyncGraph(const DominatorTreeT &DT, const CycleInfoT &CI);

  unsigned size() const { return Nodes.size(); }

  /// The node at which the CFG edge from \p From to \p To arrives.
  Node *getTarget(const BlockT *From, const BlockT *To) const {
    const CycleT *Entered = nullptr;
    for (const CycleT *C = CI.getCycle(To); C && !C->contains(From);
         C = C->getParentCycle())
      Entered = C;
    return Entered ? CycleNodes.lookup(Entered) : BlockNodes.lookup(To);
  }

  /// The exit blocks of \p C, each once.
  ArrayRef<Exit> getExits(const CycleT *C) const {
    auto It = Exits.find(C);
    return It == Exits.end() ? ArrayRef<Exit>() : ArrayRef<Exit>(It->second);
  }

private:
  /// Bounds the memory that shortcuts take. It affects no result.
  static constexpr unsigned MaxShortcuts = 16;

  const CycleInfoT &CI;
  std::deque<Node> Nodes;
  DenseMap<const BlockT *, Node *> BlockNodes;
  DenseMap<const CycleT *, Node *> CycleNodes;
  DenseMap<const CycleT *, SmallVector<Exit, 2>> Exits;

  void addNodes(const BlockT *B, const BlockT *IDom);
  void addEdgesTo(const BlockT *To);
  void numberNodes();
  static void takeShortcuts(Node &N);
};

template <typename ContextT>
GenericSyncGraph<ContextT>::GenericSyncGraph(const DominatorTreeT &DT,
                                             const CycleInfoT &CI)
    : CI(CI) {
  for (const BlockT &B : *CI.getFunction())
    if (const auto *DomNode = DT.getNode(&B))
      addNodes(&B,
               DomNode->getIDom() ? DomNode->getIDom()->getBlock() : nullptr);
  for (const BlockT &B : *CI.getFunction())
    addEdgesTo(&B);
  numberNodes();
}

template <typename ContextT>
void GenericSyncGraph<ContextT>::addNodes(const BlockT *B, const BlockT *IDom) {
  const CycleT *C = CI.getCycle(B);
  Node &Inner = Nodes.emplace_back();
  Inner.Block = B;
  Inner.IDom = IDom;
  Inner.Level = C;
  Inner.IsLatch = C && C->getHeader() == B;
  BlockNodes[B] = &Inner;
  if (!Inner.IsLatch)
    return;

  Node &Outer = Nodes.emplace_back();
  Outer.Block = B;
  Outer.IDom = IDom;
  Outer.Level = C->getParentCycle();
  Outer.Collapsed = C;
  CycleNodes[C] = &Outer;
}

template <typename ContextT>
void GenericSyncGraph<ContextT>::addEdgesTo(const BlockT *To) {
  for (const BlockT *From : predecessors(To)) {
    Node *Source = BlockNodes.lookup(From);
    if (!Source)
      continue;
    Node *Target = getTarget(From, To);
    if (!Source->IsLatch)
      Source->Next.push_back(Target);

    for (const CycleT *C = Source->Level; C && !C->contains(To);
         C = C->getParentCycle()) {
      auto &Known = Exits[C];
      if (!Known.empty() && Known.back().Block == To)
        break;
      Known.push_back({To, Target});
      CycleNodes.lookup(C)->Next.push_back(Target);
      BlockNodes.lookup(C->getHeader())->Next.push_back(Target);
    }
  }
}

template <typename ContextT> void GenericSyncGraph<ContextT>::numberNodes() {
  unsigned Count = 0;
  SmallVector<std::pair<Node *, unsigned>> Stack;
  for (Node &Root : Nodes) {
    if (!Root.Number)
      Stack.push_back({&Root, 0});
    while (!Stack.empty()) {
      auto &[N, Visited] = Stack.back();
      if (Visited != N->Next.size()) {
        Node *Succ = N->Next[Visited++];
        if (!Succ->Number)
          Stack.push_back({Succ, 0});
        assert(Stack.size() <= size() && "the graph must be acyclic");
        continue;
      }
      N->Number = ++Count;
      if (!N->IsLatch)
        takeShortcuts(*N);
      Stack.pop_back();
    }
  }
}

/// This is the bottom-up computation of dominance frontiers, within one level.
/// A node is looked through only by its immediate dominator, so the work for
/// the whole graph is linear.
template <typename ContextT>
void GenericSyncGraph<ContextT>::takeShortcuts(Node &N) {
  SmallSetVector<Node *, 8> Reached(N.Next.begin(), N.Next.end());
  SmallVector<Node *, 8> Frontier;
  for (unsigned I = 0; I != Reached.size(); ++I) {
    Node *M = Reached[I];
    if (M->Level == N.Level && !M->IsLatch && N.contains(M->IDom) &&
        M->Next.size() <= MaxShortcuts)
      Reached.insert(M->Next.begin(), M->Next.end());
    else
      Frontier.push_back(M);
  }
  if (Frontier.size() <= std::max<size_t>(MaxShortcuts, N.Next.size()))
    N.Next.assign(Frontier);
}

} // namespace llvm

#endif // LLVM_ADT_GENERICSYNCGRAPH_H
