//===- SmallGraphs.cpp ----------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Uniformity/SmallGraphs.h"
#include "llvm/ADT/DepthFirstIterator.h"
#include "llvm/IR/CycleInfo.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::wavesim;

/// Returns the part of \p G that node 0 reaches, numbered breadth-first, after
/// the successors of the nodes in the bit set \p Swapped have changed places.
static SmallGraph renumber(const SmallGraph &G, uint64_t Swapped) {
  SmallVector<unsigned, 8> Order = {0};
  SmallGraph Result;
  for (unsigned I = 0; I != Order.size(); ++I) {
    SmallGraphNode &Node = Result.emplace_back(G[Order[I]]);
    if (Swapped >> Order[I] & 1)
      std::reverse(Node.Successors.begin(), Node.Successors.end());
    for (unsigned &Succ : Node.Successors) {
      if (!is_contained(Order, Succ))
        Order.push_back(Succ);
      Succ = find(Order, Succ) - Order.begin();
    }
  }
  return Result;
}

/// Whether no order of successors gives \p G a lesser numbering.
static bool isCanonical(const SmallGraph &G) {
  auto IsLess = [](const SmallGraphNode &A, const SmallGraphNode &B) {
    return A.Successors < B.Successors;
  };
  return none_of(seq<uint64_t>(1, 1ull << G.size()), [&](uint64_t Swapped) {
    SmallGraph Other = renumber(G, Swapped);
    return std::lexicographical_compare(Other.begin(), Other.end(), G.begin(),
                                        G.end(), IsLess);
  });
}

/// Completes \p G in every way that numbers it breadth-first. The nodes before
/// \p Current are done, and \p Seen nodes have been reached.
static void completeGraph(SmallGraph &G, unsigned Current, unsigned Seen,
                          function_ref<void()> Fn) {
  if (Current == Seen) {
    if (Seen == G.size())
      Fn();
    return;
  }
  completeGraph(G, Current + 1, Seen, Fn);
  SmallVectorImpl<unsigned> &Successors = G[Current].Successors;
  if (Successors.size() == 2)
    return;
  for (unsigned Succ = 0; Succ <= Seen && Succ != G.size(); ++Succ) {
    if (is_contained(Successors, Succ))
      continue;
    Successors.push_back(Succ);
    completeGraph(G, Current, std::max(Seen, Succ + 1), Fn);
    Successors.pop_back();
  }
}

uint64_t wavesim::forEachGraph(unsigned Size,
                               function_ref<void(const SmallGraph &)> Fn) {
  uint64_t Count = 0;
  SmallGraph G(Size);
  completeGraph(G, 0, 1, [&] {
    if (!isCanonical(G))
      return;
    ++Count;
    SmallVector<SmallGraphNode *> Branches;
    for (SmallGraphNode &Node : G)
      if (Node.Successors.size() == 2)
        Branches.push_back(&Node);
    for (unsigned Divergent : seq(1u << Branches.size())) {
      for (auto [Index, Node] : enumerate(Branches))
        Node->IsDivergent = Divergent >> Index & 1;
      Fn(G);
    }
  });
  return Count;
}

SmallGraph wavesim::makeRandomGraph(unsigned MaxSize, Random &R) {
  // Edges chosen with no bias would make nearly every graph one large tangle,
  // and many divergent branches would leave nothing uniform.
  unsigned BackwardPercent = R.between(10, 49);
  unsigned Reach = R.between(1, MaxSize);
  SmallGraph G(MaxSize);
  for (auto [Index, Node] : enumerate(G)) {
    for (unsigned Edges = R.below(4) ? 2 : 1; Edges; --Edges) {
      unsigned Distance = R.below(Reach);
      unsigned Succ = R.percent(BackwardPercent)
                          ? Index - Distance % (Index + 1)
                          : Index + 1 + Distance % (MaxSize - Index);
      if (Succ != MaxSize && !is_contained(Node.Successors, Succ))
        Node.Successors.push_back(Succ);
    }
    Node.IsDivergent = R.below(MaxSize) < 2;
  }
  return renumber(G, 0);
}

namespace {
/// Three streams of pseudo-random numbers, as they are at the end of a block.
struct Streams {
  /// Differs between lanes, and at each step.
  Value *Lane = nullptr;
  /// Starts uniform and differs between iterations. It has phis only at the
  /// entries of cycles, so other joins leave it uniform.
  Value *Clock = nullptr;
  /// Uniform and invariant.
  Value *Fixed = nullptr;
};
} // namespace

static Function &buildBlocks(Module &M, const SmallGraph &G,
                             SmallVectorImpl<BasicBlock *> &Blocks) {
  IRBuilder<> B(M.getContext());
  Function &F = *Function::Create(
      FunctionType::get(B.getVoidTy(), {B.getInt32Ty(), B.getInt32Ty()}, false),
      GlobalValue::ExternalLinkage, "graph", M);
  F.setCallingConv(CallingConv::AMDGPU_PS);
  F.addParamAttr(0, Attribute::InReg);
  F.getArg(0)->setName("uniform");
  F.getArg(1)->setName("divergent");

  B.SetInsertPoint(BasicBlock::Create(M.getContext(), "entry", &F));
  for (unsigned I : seq<unsigned>(G.size()))
    Blocks.push_back(BasicBlock::Create(M.getContext(), "b" + Twine(I), &F));
  B.CreateBr(Blocks[0]);
  for (auto [BB, Node] : zip_equal(Blocks, G)) {
    B.SetInsertPoint(BB);
    ArrayRef<unsigned> To = Node.Successors;
    if (To.empty())
      B.CreateRetVoid();
    else if (To.size() == 1)
      B.CreateBr(Blocks[To[0]]);
    else
      B.CreateCondBr(B.getTrue(), Blocks[To[0]], Blocks[To[1]]);
  }
  return F;
}

Function &wavesim::buildGraphFunction(Module &M, const SmallGraph &G,
                                      Random &R) {
  SmallVector<BasicBlock *, 8> Blocks;
  Function &F = buildBlocks(M, G, Blocks);
  DominatorTree DT(F);
  CycleInfo Cycles;
  Cycles.compute(F);

  IRBuilder<> B(M.getContext());
  DenseMap<BasicBlock *, Streams> AtEnd;
  AtEnd[&F.getEntryBlock()] = {F.getArg(1), F.getArg(0), F.getArg(0)};
  SmallVector<std::pair<PHINode *, Value * Streams::*>> Phis;
  auto Merge = [&](Value *Streams::*Stream, const char *Name) -> Value * {
    return Phis.emplace_back(B.CreatePHI(B.getInt32Ty(), 2, Name), Stream)
        .first;
  };
  auto Step = [&](Value *V, const char *Name) {
    // These multipliers have the longest period there is.
    return B.CreateMul(V, B.getInt32((R.between(1, 64) * 0x9e3779b9u) << 3 | 5),
                       Name);
  };

  for (DomTreeNode *Node : drop_begin(depth_first(DT.getRootNode()))) {
    BasicBlock *BB = Node->getBlock();
    B.SetInsertPoint(BB->getTerminator());
    Streams In = AtEnd.at(Node->getIDom()->getBlock());
    if (!BB->getSinglePredecessor()) {
      PHINode *Edge = B.CreatePHI(B.getInt32Ty(), 2, "edge");
      PHINode *Side = B.CreatePHI(B.getInt1Ty(), 2, "side");
      for (auto [Index, Pred] : enumerate(predecessors(BB))) {
        Edge->addIncoming(B.getInt32(Index), Pred);
        Side->addIncoming(B.getInt1(R.below(2)), Pred);
      }
      In.Lane = Merge(&Streams::Lane, "lane.in");
      if (const Cycle *C = Cycles.getCycle(BB); C && C->isEntry(BB))
        In.Clock = Merge(&Streams::Clock, "clock.in");
    }
    AtEnd[BB] = {Step(In.Lane, "lane"), Step(In.Clock, "clock"),
                 Step(In.Fixed, "fixed")};
  }

  for (auto [Phi, Stream] : Phis)
    for (BasicBlock *Pred : predecessors(Phi->getParent()))
      Phi->addIncoming(AtEnd.at(Pred).*Stream, Pred);

  for (auto [BB, Node] : zip_equal(Blocks, G)) {
    if (Node.Successors.size() != 2)
      continue;
    const Streams &S = AtEnd.at(BB);
    Value *V = Node.IsDivergent ? S.Lane : R.below(3) ? S.Clock : S.Fixed;
    auto *Branch = cast<BranchInst>(BB->getTerminator());
    B.SetInsertPoint(Branch);
    Branch->setCondition(B.CreateIsNeg(V, "cond"));
  }
  return F;
}

Launch wavesim::makeGraphLaunch(Random &R) {
  constexpr unsigned ActiveLanes = 8;
  auto MakeOdd = [&] {
    return ArgumentValue{APInt(32, uint32_t(R.next()) | 1)};
  };
  Launch L;
  L.WaveSize = 32;
  L.Lanes.resize(L.WaveSize);
  ArgumentValue Uniform = MakeOdd();
  for (auto [Index, Lane] : enumerate(L.Lanes)) {
    Lane.Active = Index < ActiveLanes;
    Lane.Args = {Uniform, MakeOdd()};
  }
  return L;
}
