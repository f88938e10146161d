//===- MachineIDFSSAUpdater.cpp - SSA for one variable --------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The IDF calculator visits all that a definition dominates, which is often
// the rest of the function. So it is run on a graph of the live range alone.
//
//===----------------------------------------------------------------------===//

#include "llvm/CodeGen/MachineIDFSSAUpdater.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"
#include "llvm/CodeGen/TargetInstrInfo.h"
#include "llvm/Support/GenericDomTreeConstruction.h"
#include "llvm/Support/GenericIteratedDominanceFrontier.h"
#include <deque>

using namespace llvm;

namespace {

struct LiveRangeGraph;

/// The start of a block where the variable is live, or the end of one that
/// defines it. All definitions are successors of an artificial root.
struct Point {
  LiveRangeGraph *Graph;
  MachineBasicBlock *Block;
  SmallVector<Point *, 2> Preds, Succs;
  Register Value;

  Point(LiveRangeGraph *Graph, MachineBasicBlock *Block)
      : Graph(Graph), Block(Block) {}

  LiveRangeGraph *getParent() const { return Graph; }
  void printAsOperand(raw_ostream &, bool) const {}

  void addSuccessor(Point *Succ) {
    Succs.push_back(Succ);
    Succ->Preds.push_back(this);
  }
};

struct LiveRangeGraph {
  std::deque<Point> Points;

  LiveRangeGraph() { add(nullptr); }
  Point &front() { return Points.front(); }
  Point *add(MachineBasicBlock *MBB) { return &Points.emplace_back(this, MBB); }
};

} // namespace

// NOLINTBEGIN(readability-identifier-naming)
template <> struct llvm::GraphTraits<Point *> {
  using NodeRef = Point *;
  using ChildIteratorType = Point **;
  static ChildIteratorType child_begin(Point *P) { return P->Succs.begin(); }
  static ChildIteratorType child_end(Point *P) { return P->Succs.end(); }
};

template <> struct llvm::GraphTraits<Inverse<Point *>> {
  using NodeRef = Point *;
  using ChildIteratorType = Point **;
  static ChildIteratorType child_begin(Point *P) { return P->Preds.begin(); }
  static ChildIteratorType child_end(Point *P) { return P->Preds.end(); }
};

template <> struct llvm::GraphTraits<LiveRangeGraph *> {
  static Point *getEntryNode(LiveRangeGraph *G) { return &G->front(); }
  using nodes_iterator = pointer_iterator<std::deque<Point>::iterator>;
  static nodes_iterator nodes_begin(LiveRangeGraph *G) {
    return nodes_iterator(G->Points.begin());
  }
  static nodes_iterator nodes_end(LiveRangeGraph *G) {
    return nodes_iterator(G->Points.end());
  }
};
// NOLINTEND(readability-identifier-naming)

Register MachineIDFSSAUpdater::createUndef(MachineBasicBlock &MBB,
                                           MachineBasicBlock::iterator Pos) {
  const TargetInstrInfo &TII = *MF.getSubtarget().getInstrInfo();
  Register Reg = MF.getRegInfo().createVirtualRegister(Attrs);
  BuildMI(MBB, Pos, DebugLoc(), TII.get(TargetOpcode::IMPLICIT_DEF), Reg);
  return Reg;
}

void MachineIDFSSAUpdater::calculate() {
  LiveRangeGraph Graph;
  SmallDenseMap<MachineBasicBlock *, Point *, 8> Starts, Ends;
  SmallVector<Point *, 8> Live;
  SmallPtrSet<Point *, 8> DefPoints;

  auto StartOf = [&](MachineBasicBlock *MBB) {
    Point *&P = Starts[MBB];
    if (!P)
      Live.push_back(P = Graph.add(MBB));
    return P;
  };
  auto Define = [&](Point *P, Register Value) {
    P->Value = Value;
    Graph.front().addSuccessor(P);
    DefPoints.insert(P);
  };

  // Grow the graph backwards from the uses. A point's predecessors are in the
  // order of its block's.
  for (MachineBasicBlock *MBB : UseBlocks)
    StartOf(MBB);
  for (unsigned I = 0; I != Live.size(); ++I) {
    Point *Start = Live[I];
    MachineBasicBlock &MBB = *Start->Block;
    if (MBB.pred_empty())
      Define(Start, createUndef(MBB, MBB.getFirstNonPHI()));

    for (MachineBasicBlock *Pred : MBB.predecessors()) {
      auto Def = Defs.find(Pred);
      if (Def == Defs.end()) {
        StartOf(Pred)->addSuccessor(Start);
        continue;
      }
      Point *&End = Ends[Pred];
      if (!End)
        Define(End = Graph.add(Pred),
               Def->second ? Def->second
                           : createUndef(*Pred, Pred->getFirstTerminator()));
      End->addSuccessor(Start);
    }
  }

  DominatorTreeBase<Point, false> DT;
  DT.recalculate(Graph);
  IDFCalculatorBase<Point, false> IDF(DT);
  IDF.setDefiningBlocks(DefPoints);
  SmallVector<Point *, 8> Joins;
  IDF.calculate(Joins);
  for (Point *Join : Joins)
    Join->Value = MF.getRegInfo().createVirtualRegister(Attrs);

  // Every other point has the value of its dominator.
  SmallVector<DomTreeNodeBase<Point> *, 8> Stack(DT.getRootNode()->children());
  while (!Stack.empty()) {
    DomTreeNodeBase<Point> *Node = Stack.pop_back_val();
    if (!Node->getBlock()->Value)
      Node->getBlock()->Value = Node->getIDom()->getBlock()->Value;
    append_range(Stack, Node->children());
  }
  for (Point *P : Live) {
    // An unreachable cycle.
    if (!P->Value)
      P->Value = createUndef(*P->Block, P->Block->getFirstNonPHI());
    LiveIns[P->Block] = P->Value;
  }

  const TargetInstrInfo &TII = *MF.getSubtarget().getInstrInfo();
  for (Point *Join : Joins) {
    MF.getProperties().reset(MachineFunctionProperties::Property::NoPHIs);
    auto Phi = BuildMI(*Join->Block, Join->Block->begin(), DebugLoc(),
                       TII.get(TargetOpcode::PHI), Join->Value);
    for (Point *Pred : Join->Preds)
      Phi.addReg(Pred->Value).addMBB(Pred->Block);
  }
}
