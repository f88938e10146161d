//===- AMDGPUFlowBuilder.cpp - Give divergent branches a structure --------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Blocks are placed along the dominator tree, with each loop ahead of the
// blocks that it leads to. The edges that leave the placed blocks form
// *parties*. The wave is in exactly one party at a time, with all the lanes
// that entered the innermost open if or loop. Each of those lanes is bound for
// some block that is not placed yet.
//
// If all parties that are bound for the next block are bound for nothing else,
// they simply go there. If not, they meet, and an if lets the right lanes into
// the block and all that it dominates.
//
//===----------------------------------------------------------------------===//

#include "AMDGPUFlowBuilder.h"
#include "Divergence/Exec/AMDGPUEmptyExec.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicInst.h"
#include <deque>

using namespace llvm;
using namespace llvm::AMDGPU;

/// Each block that a loop exits to needs a flag, and values of its own, carried
/// through the rest of the loop. That is quadratic. So where a loop has more
/// than this many short exit blocks, lanes run them before they leave.
static constexpr unsigned MaxShortExits = 8;
static constexpr unsigned MaxShortExitSize = 32;

namespace {

/// A successor that is still to be set.
struct OpenEdge {
  Instruction *Term;
  unsigned Index;
};

struct Party {
  enum KindTy {
    /// One edge that all lanes take.
    Edge,
    /// Both edges of an original divergent branch.
    Branch,
    /// The edges that end an if or a divergent loop. They need a block that
    /// they share with no other party. The first is where lanes wait.
    Join
  } Kind = Edge;
  SmallVector<OpenEdge, 2> Edges;
  /// How the lanes set out, by the number of the block they are bound for.
  SmallDenseMap<unsigned, SmallVector<Departure, 1>, 2> Bound;
  unsigned NumDepartures = 0;
  /// The block that exactly the waiting lanes are bound for, if there is one.
  std::optional<unsigned> Else;
  /// How the others entered the if, if that is an original branch.
  std::optional<Departure> Entry;
  /// The party that has taken over the lanes.
  Party *Heir = nullptr;

  void adopt(Party &Other);
  SmallVector<Departure, 1> release(unsigned Target);
};

class FlowBuilder {
public:
  FlowBuilder(Function &F, const DenseSet<const BasicBlock *> &Divergent,
              bool ExitAtLatch)
      : F(F), Divergent(Divergent), ExitAtLatch(ExitAtLatch) {}

  Flow run(const DominatorTree &DT, const LoopInfo &LI);

private:
  struct Node {
    BasicBlock *BB;
    bool IsHeader;
    /// The blocks to place under this one, and after its loop.
    SmallVector<unsigned, 2> Children = {}, AfterLoop = {};
    /// The parties that have set out for this block, or their ancestors.
    SmallVector<Party *, 2> Arriving = {};
  };

  struct Task {
    enum { Place, CloseIf, CloseLoop } Kind;
    unsigned Target;
    /// The size of Open when the if or loop began.
    size_t Mark = 0;
    Party *Waiting = nullptr;
  };

  void buildTree(const DominatorTree &DT, const LoopInfo &LI);
  void place(unsigned Target);
  void depart(BasicBlock &BB);
  void closeIf(const Task &T);
  void closeLoop(const Task &T);

  SmallVector<Party *> takeArriving(unsigned Target);
  SmallVector<Party *> takeOpen(size_t Mark);
  BasicBlock *createFlowBlock(BasicBlock *Before);
  OpenEdge makeOneEdge(Party &P);
  SmallVector<OpenEdge> makeEdges(ArrayRef<Party *> Parties);
  Party &ask(ArrayRef<Party *> Parties, unsigned Target, unsigned Index);

  void number(BasicBlock *BB) { Result.Position[BB] = NextPosition += 2; }

  Function &F;
  const DenseSet<const BasicBlock *> &Divergent;
  const bool ExitAtLatch;
  Flow Result;
  unsigned NextPosition = 0;

  /// In reverse post-order.
  std::vector<Node> Nodes;
  DenseMap<const BasicBlock *, unsigned> Numbers;
  std::deque<Party> AllParties;
  /// Oldest first. Those without edges are over.
  SmallVector<Party *> Open;
  SmallVector<Task> Tasks;
};

} // namespace

/// Always moving the smaller part keeps the total work at N log N.
void Party::adopt(Party &Other) {
  if (Other.Bound.size() > Bound.size())
    Bound.swap(Other.Bound);
  for (auto &[Target, Theirs] : Other.Bound) {
    SmallVector<Departure, 1> &Ours = Bound[Target];
    if (Theirs.size() > Ours.size())
      Ours.swap(Theirs);
    Ours.append(Theirs);
  }
  NumDepartures += Other.NumDepartures;
  Other.Bound.shrink_and_clear();
  Other.Heir = this;
}

SmallVector<Departure, 1> Party::release(unsigned Target) {
  SmallVector<Departure, 1> Departures = std::move(Bound[Target]);
  Bound.erase(Target);
  NumDepartures -= Departures.size();
  return Departures;
}

bool AMDGPU::isShortExit(const BasicBlock &BB, const DominatorTree &DT) {
  return BB.getSinglePredecessor() && BB.getSingleSuccessor() &&
         DT[&BB]->isLeaf() && BB.sizeWithoutDebug() <= MaxShortExitSize &&
         all_of(BB,
                [](const Instruction &I) { return getExecUse(I).isPlain(); });
}

/// Return the blocks of \p F in a reverse post-order in which the done export
/// comes as late as it can, since no other export may follow it.
static SmallVector<BasicBlock *>
orderBlocks(Function &F, const DominatorTree &DT, const LoopInfo &LI) {
  SmallVector<BasicBlock *> Order;
  SmallPtrSet<BasicBlock *, 32> Seen;
  auto Visit = [&](BasicBlock *Root) {
    for (BasicBlock *BB : post_order_ext(Root, Seen))
      Order.push_back(BB);
  };
  auto Done =
      find_if(F, [](BasicBlock &BB) { return any_of(BB, isDoneExport); });
  if (Done != F.end())
    for (const DomTreeNode *Node = DT[&*Done]; Node; Node = Node->getIDom())
      if (!LI.getLoopFor(Node->getBlock()))
        Visit(Node->getBlock());
  Visit(&F.getEntryBlock());
  std::reverse(Order.begin(), Order.end());
  return Order;
}

void FlowBuilder::buildTree(const DominatorTree &DT, const LoopInfo &LI) {
  DenseMap<const Loop *, unsigned> NumShortExits;
  for (BasicBlock &BB : F)
    if (isShortExit(BB, DT))
      if (const Loop *L = LI.getLoopFor(BB.getSinglePredecessor());
          L && !L->contains(&BB))
        ++NumShortExits[L];

  for (BasicBlock *BB : orderBlocks(F, DT, LI)) {
    unsigned Number = Numbers[BB] = Nodes.size();
    Nodes.push_back({BB, LI.isLoopHeader(BB)});
    if (BB->isEntryBlock())
      continue;

    BasicBlock *IDom = DT[BB]->getIDom()->getBlock();
    const Loop *Left = nullptr;
    for (const Loop *L = LI.getLoopFor(IDom); L && !L->contains(BB);
         L = L->getParentLoop())
      Left = L;
    if (Left && (NumShortExits.lookup(LI.getLoopFor(IDom)) <= MaxShortExits ||
                 !isShortExit(*BB, DT)))
      Nodes[Numbers[Left->getHeader()]].AfterLoop.push_back(Number);
    else
      Nodes[Numbers[IDom]].Children.push_back(Number);
  }
}

SmallVector<Party *> FlowBuilder::takeArriving(unsigned Target) {
  SmallSetVector<Party *, 4> Parties;
  for (Party *P : Nodes[Target].Arriving) {
    for (; P->Heir; P = P->Heir)
      if (P->Heir->Heir)
        P->Heir = P->Heir->Heir;
    Parties.insert(P);
  }
  Nodes[Target].Arriving.clear();
  return to_vector(Parties);
}

SmallVector<Party *> FlowBuilder::takeOpen(size_t Mark) {
  SmallVector<Party *> Parties;
  for (Party *P : drop_begin(Open, Mark))
    if (!P->Edges.empty())
      Parties.push_back(P);
  Open.truncate(Mark);
  return Parties;
}

BasicBlock *FlowBuilder::createFlowBlock(BasicBlock *Before) {
  BasicBlock *BB = BasicBlock::Create(F.getContext(), "Flow", &F, Before);
  Result.FlowBlocks.insert(BB);
  number(BB);
  return BB;
}

static void redirect(ArrayRef<OpenEdge> Edges, BasicBlock *To) {
  for (OpenEdge E : Edges)
    E.Term->setSuccessor(E.Index, To);
}

/// Keeps a flow block near the code that leads to it.
static BasicBlock *getBlockAfter(const Party &P) {
  return P.Edges.back().Term->getParent()->getNextNode();
}

/// End \p P, and return an edge that all its lanes take together.
OpenEdge FlowBuilder::makeOneEdge(Party &P) {
  OpenEdge E = P.Edges.front();
  if (P.Kind == Party::Branch) {
    auto *Old = cast<BranchInst>(E.Term);
    Result.OldConditions.push_back(Old->getCondition());
    E = {IRBuilder<>(Old).CreateBr(Old->getSuccessor(0)), 0};
    Old->eraseFromParent();
  } else if (P.Kind == Party::Join) {
    BasicBlock *Join = createFlowBlock(getBlockAfter(P));
    redirect(P.Edges, Join);
    E = {BranchInst::Create(Join, Join), 0};
  }
  P.Edges.clear();
  return E;
}

SmallVector<OpenEdge> FlowBuilder::makeEdges(ArrayRef<Party *> Parties) {
  return to_vector(
      map_range(Parties, [&](Party *P) { return makeOneEdge(*P); }));
}

/// Let \p Parties meet at a branch whose successor \p Index is \p Target.
/// Return the party of the lanes that take the other one.
Party &FlowBuilder::ask(ArrayRef<Party *> Parties, unsigned Target,
                        unsigned Index) {
  BasicBlock *To = Nodes[Target].BB;
  Party &First = *Parties.front();
  bool Alone = Parties.size() == 1;
  Party &Rest = AllParties.emplace_back();
  Rest.Kind = Party::Join;
  for (Party *P : Parties)
    Rest.adopt(*P);
  SmallVector<Departure, 1> Taken = Rest.release(Target);

  if (Alone && First.Kind == Party::Branch) {
    auto *Br = cast<BranchInst>(First.Edges.front().Term);
    if (Br->getSuccessor(Index) != To) {
      Br->swapSuccessors();
      Result.Swapped.push_back(Br);
    }
    First.Edges.clear();
    Rest.Edges.push_back({Br, 1 - Index});
    Rest.Entry = Taken.front();
    return Rest;
  }

  BasicBlock *Before = Index == 0 ? To : getBlockAfter(*Parties.back());
  SmallVector<OpenEdge> Edges;
  if (Alone && First.Kind == Party::Join)
    Edges.swap(First.Edges);
  else
    Edges = makeEdges(Parties);
  BasicBlock *BB = createFlowBlock(Before);
  redirect(Edges, BB);

  IRBuilder<> B(BB);
  BranchInst *Br = B.CreateCondBr(B.getFalse(), To, To);
  Br->setDebugLoc(Taken.front().From->getTerminator()->getDebugLoc());
  Rest.Edges.push_back({Br, 1 - Index});

  if (Alone && Index == 0 && First.Else == Target) {
    // SIAnnotateControlFlow knows this phi for an else.
    B.SetInsertPoint(Br);
    PHINode *Waited = B.CreatePHI(B.getInt1Ty(), Edges.size());
    for (OpenEdge E : Edges)
      Waited->addIncoming(B.getInt1(E.Term == Edges.front().Term),
                          E.Term->getParent());
    Br->setCondition(Waited);
  } else if (Taken.size() <= Rest.NumDepartures) {
    Result.Questions.push_back({Br, {Taken.begin(), Taken.end()}, Index == 1});
  } else {
    Result.Questions.push_back({Br, {}, Index == 0});
    for (const auto &Other : Rest.Bound)
      Result.Questions.back().Departures.append(Other.second);
  }
  return Rest;
}

/// Open the parties that leave \p BB.
void FlowBuilder::depart(BasicBlock &BB) {
  Instruction *Term = BB.getTerminator();
  Value *Cond = Divergent.contains(&BB) ? cast<BranchInst>(Term)->getCondition()
                                        : nullptr;
  for (unsigned I = 0, E = Term->getNumSuccessors(); I != E; ++I) {
    if (I == 0 || !Cond)
      Open.push_back(&AllParties.emplace_back());
    Party &P = *Open.back();
    unsigned Target = Numbers[Term->getSuccessor(I)];
    P.Kind = Cond ? Party::Branch : Party::Edge;
    P.Edges.push_back({Term, I});
    P.Bound[Target].push_back({&BB, I, Cond});
    ++P.NumDepartures;
    Nodes[Target].Arriving.push_back(&P);
  }
}

static bool isMixed(const Party *P) { return P->Bound.size() > 1; }

void FlowBuilder::place(unsigned Target) {
  const Node &N = Nodes[Target];
  SmallVector<Party *> Parties = takeArriving(Target);
  // A loop gets a preheader, in which it can save exec.
  auto AddPreheader = [&] {
    BasicBlock *Preheader = createFlowBlock(N.BB);
    BranchInst::Create(N.BB, Preheader);
    return Preheader;
  };
  if (any_of(Parties, isMixed)) {
    Party &Waiting = ask(Parties, Target, 0);
    Tasks.push_back({Task::CloseIf, Target, Open.size(), &Waiting});
    if (N.IsHeader)
      Waiting.Edges.front().Term->setSuccessor(0, AddPreheader());
  } else if (Parties.size() == 1 && !N.IsHeader) {
    redirect(Parties.front()->Edges, N.BB);
    Parties.front()->Edges.clear();
  } else {
    SmallVector<OpenEdge> Edges = makeEdges(Parties);
    redirect(Edges, N.IsHeader && Edges.size() > 1 ? AddPreheader() : N.BB);
  }
  number(N.BB);

  for (unsigned Next : reverse(N.AfterLoop))
    Tasks.push_back({Task::Place, Next});
  if (N.IsHeader)
    Tasks.push_back({Task::CloseLoop, Target, Open.size()});
  for (unsigned Next : reverse(N.Children))
    Tasks.push_back({Task::Place, Next});
  depart(*N.BB);
}

void FlowBuilder::closeIf(const Task &T) {
  Party &Join = *T.Waiting;
  if (!isMixed(&Join))
    Join.Else = Join.Bound.begin()->first;
  Party &Inside = AllParties.emplace_back();
  for (Party *P : takeOpen(T.Mark)) {
    Join.Edges.push_back(makeOneEdge(*P));
    Inside.adopt(*P);
  }
  if (Join.Else && Inside.Bound.contains(*Join.Else))
    Join.Else.reset();

  // If all lanes go on to one block, the condition of the if tells who does.
  if (Join.Entry && Inside.Bound.size() == 1) {
    Inside.Bound.begin()->second = {*Join.Entry};
    Inside.NumDepartures = 1;
  }
  Join.adopt(Inside);
  Open.push_back(&Join);
}

void FlowBuilder::closeLoop(const Task &T) {
  BasicBlock *Header = Nodes[T.Target].BB;
  SmallVector<Party *> Parties = takeArriving(T.Target);
  auto Leaves = [&](const Party *P) {
    return !P->Edges.empty() && !P->Bound.contains(T.Target);
  };
  // A branch that is the one latch and the one exit already stays as it is.
  auto IsAtLatch = [&](const Party *P) {
    return Parties.size() == 1 && P->Kind == Party::Edge &&
           P->Edges.front().Term == Parties.front()->Edges.front().Term;
  };
  if (any_of(Parties, isMixed) ||
      (ExitAtLatch && any_of(drop_begin(Open, T.Mark), [&](const Party *P) {
         return Leaves(P) && !IsAtLatch(P);
       }))) {
    // Once some lanes wait at the exit, the others can only leave through it.
    Party &Exit = ask(takeOpen(T.Mark), T.Target, 1);
    Open.push_back(&Exit);
  } else {
    redirect(makeEdges(Parties), Header);
  }
  Result.LoopEnd[Header] = NextPosition + 1;
}

Flow FlowBuilder::run(const DominatorTree &DT, const LoopInfo &LI) {
  buildTree(DT, LI);
  Tasks.push_back({Task::Place, 0});
  while (!Tasks.empty()) {
    Task T = Tasks.pop_back_val();
    switch (T.Kind) {
    case Task::Place:
      place(T.Target);
      break;
    case Task::CloseIf:
      closeIf(T);
      break;
    case Task::CloseLoop:
      closeLoop(T);
      break;
    }
  }
  assert(takeOpen(0).empty() && "the graph is irreducible");
  return std::move(Result);
}

Flow AMDGPU::buildFlow(Function &F, const DominatorTree &DT, const LoopInfo &LI,
                       const DenseSet<const BasicBlock *> &Divergent,
                       bool ExitAtLatch) {
  return FlowBuilder(F, Divergent, ExitAtLatch).run(DT, LI);
}
