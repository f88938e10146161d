//===- SPIRVStructurizer.cpp - Structure a shader's control flow ----------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// After this pass every loop of a shader has a header, a continue block and a
// merge block of its own, every branch that is no break or continue has a merge
// block of its own, and these constructs nest. Any graph can be brought to that
// form, and no block is copied.
//
// There is one tool, the funnel. It leads a set of edges through one new block.
// If they had different targets, each notes its own in a variable, and the new
// block, a dispatcher, branches on that:
//
//      A                A           B and C are the arms of A: the blocks that
//     / \              / \          only one of its edges leads to. The edges
//    B   C            B   C         that leave the arms are funnelled, and M is
//    |\ /     =>       \ /          the merge block of A. M has arms in its
//    | D                M           turn, so each step leaves fewer blocks to
//    |/                 |\          place.
//    E                  | D
//                       |/
//                       E
//
// The entries of an irreducible cycle, and the back edges and the exits of a
// loop, are funnelled likewise. Phis wait in variables meanwhile.
//
// The constructs reach SPIRVEmitMerges as metadata on their headers'
// terminators, which gives the positions of blocks. No later pass may add,
// remove or move one.
//
//===----------------------------------------------------------------------===//

#include "SPIRV.h"
#include "SPIRVUtils.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/CycleInfo.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/Transforms/Utils/Local.h"
#include "llvm/Transforms/Utils/PromoteMemToReg.h"

using namespace llvm;

/// One of SPIR-V's universal limits.
static constexpr unsigned MaxNestingDepth = 1023;

namespace {

using Edge = std::pair<BasicBlock *, BasicBlock *>;
using Edges = SmallSetVector<Edge, 8>;
using Blocks = SmallSetVector<BasicBlock *, 8>;

/// The blocks that end a walk through the inside of a construct.
struct Scope {
  /// The merge block of the innermost construct, if that is a selection.
  BasicBlock *Merge = nullptr;
  /// The merge and continue blocks of the innermost loop.
  BasicBlock *Break = nullptr;
  BasicBlock *Continue = nullptr;
  unsigned Depth = 0;

  /// Whether a selection may branch to \p BB without passing its merge block.
  bool isJump(const BasicBlock *BB) const {
    return BB == Break || BB == Continue;
  }
  bool endsAt(const BasicBlock *BB) const { return BB == Merge || isJump(BB); }
};

class Structurizer {
  Function &F;
  IRBuilder<> B;
  SmallVector<AllocaInst *> Variables;
  /// What a dispatcher's variable holds on the way to a block.
  DenseMap<BasicBlock *, unsigned> Labels;
  /// The dispatchers that are merge blocks. Each has a case for every target.
  SmallPtrSet<BasicBlock *, 8> Dispatchers;
  /// The continue block of each loop header.
  DenseMap<BasicBlock *, BasicBlock *> Continues;
  /// The merge block of each header.
  MapVector<BasicBlock *, BasicBlock *> Merges;
  SmallVector<BasicBlock *> Order;

  BasicBlock *createBlock(StringRef Name) {
    return BasicBlock::Create(F.getContext(), Name, &F);
  }
  ConstantInt *getLabel(BasicBlock *BB) {
    return B.getInt32(Labels.try_emplace(BB, Labels.size()).first->second);
  }
  BasicBlock *splitEdge(Edge E);
  BasicBlock *funnel(const Edges &Set, StringRef Name);
  BasicBlock *createMerge(const Edges &Leaving, const Scope &Outer);
  void simplifyDispatcher(BasicBlock *BB, BasicBlock *Default);

  void demotePhis();
  void makeReducible();
  void createContinueBlocks();
  bool isEnteredOnlyFrom(BasicBlock *BB, const Blocks &Set) const;
  Blocks findArm(BasicBlock *Entry, const Scope &S) const;
  Blocks findBody(BasicBlock *Header) const;
  void walk(BasicBlock *BB, const Scope &S);
  BasicBlock *structureLoop(BasicBlock *Header, const Scope &Outer);
  BasicBlock *structureBranch(BasicBlock *Header, const Scope &Outer);
  void restoreSSA();
  void record();

public:
  explicit Structurizer(Function &F) : F(F), B(F.getContext()) {}
  void run();
};

class SPIRVStructurizer : public FunctionPass {
public:
  static char ID;
  SPIRVStructurizer() : FunctionPass(ID) {}

  StringRef getPassName() const override { return "SPIRV structurizer"; }
  bool runOnFunction(Function &F) override {
    Structurizer(F).run();
    return true;
  }
};

} // namespace

char SPIRVStructurizer::ID = 0;

static Blocks getSuccessors(BasicBlock *BB) {
  return Blocks(succ_begin(BB), succ_end(BB));
}

BasicBlock *Structurizer::splitEdge(Edge E) {
  BasicBlock *Middle = createBlock("edge");
  BranchInst::Create(E.second, Middle);
  E.first->getTerminator()->replaceSuccessorWith(E.second, Middle);
  return Middle;
}

/// Leads the edges of \p Set through one new block, and returns that.
BasicBlock *Structurizer::funnel(const Edges &Set, StringRef Name) {
  Blocks Targets;
  DenseMap<BasicBlock *, unsigned> EdgesFrom;
  for (auto [From, To] : Set) {
    Targets.insert(To);
    ++EdgesFrom[From];
  }
  BasicBlock *Funnel = createBlock(Name);
  if (Targets.size() == 1) {
    BranchInst::Create(Targets[0], Funnel);
    for (auto [From, To] : Set)
      From->getTerminator()->replaceSuccessorWith(To, Funnel);
    return Funnel;
  }

  B.SetInsertPoint(&F.getEntryBlock().front());
  AllocaInst *Route = B.CreateAlloca(B.getInt32Ty(), nullptr, "route");
  Variables.push_back(Route);
  B.SetInsertPoint(Funnel);
  SwitchInst *Switch =
      B.CreateSwitch(B.CreateLoad(B.getInt32Ty(), Route), Targets.back());
  for (BasicBlock *Target : Targets)
    Switch->addCase(getLabel(Target), Target);

  for (auto [From, To] : Set) {
    // A dispatcher passes its own value on, so that a long chain of them does
    // not take a block for each pair of targets.
    Value *Label = getLabel(To);
    if (Dispatchers.contains(From))
      Label = cast<SwitchInst>(From->getTerminator())->getCondition();
    else if (EdgesFrom.lookup(From) > 1)
      From = splitEdge({From, To});
    B.SetInsertPoint(From->getTerminator());
    B.CreateStore(Label, Route);
    From->getTerminator()->replaceSuccessorWith(To, Funnel);
  }
  return Funnel;
}

/// The merge block for a construct in \p Outer that \p Leaving are the ways out
/// of.
BasicBlock *Structurizer::createMerge(const Edges &Leaving,
                                      const Scope &Outer) {
  BasicBlock *Target = Leaving[0].second;
  if (!Outer.endsAt(Target) &&
      all_of(Leaving, [&](Edge E) { return E.second == Target; }) &&
      all_of(predecessors(Target), [&](BasicBlock *From) {
        return Leaving.contains({From, Target});
      }))
    return Target;

  BasicBlock *Merge = funnel(Leaving, "merge");
  if (auto *Switch = dyn_cast<SwitchInst>(Merge->getTerminator())) {
    Dispatchers.insert(Merge);
    if (Switch->getNumCases() == 2)
      simplifyDispatcher(Merge, Switch->getDefaultDest());
  }
  return Merge;
}

/// Drops the cases for \p Default, and the switch itself if one case is left.
void Structurizer::simplifyDispatcher(BasicBlock *BB, BasicBlock *Default) {
  Dispatchers.erase(BB);
  auto *Switch = cast<SwitchInst>(BB->getTerminator());
  Switch->setDefaultDest(Default);
  for (auto Case = Switch->case_begin(); Case != Switch->case_end();)
    Case = Case->getCaseSuccessor() == Default ? Switch->removeCase(Case)
                                               : std::next(Case);
  if (Switch->getNumCases() != 1)
    return;
  SwitchInst::CaseHandle Case = *Switch->case_begin();
  B.SetInsertPoint(Switch);
  B.CreateCondBr(B.CreateICmpEQ(Switch->getCondition(), Case.getCaseValue()),
                 Case.getCaseSuccessor(), Default);
  Switch->eraseFromParent();
}

void Structurizer::demotePhis() {
  for (BasicBlock &BB : F)
    for (PHINode *Phi : to_vector(make_pointer_range(BB.phis())))
      if (AllocaInst *Variable = DemotePHIToStack(Phi))
        Variables.push_back(Variable);
}

void Structurizer::makeReducible() {
  for (bool Changed = true; Changed;) {
    Changed = false;
    CycleInfo Cycles;
    Cycles.compute(F);
    SmallVector<const Cycle *> Worklist(Cycles.toplevel_cycles());
    while (!Worklist.empty() && !Changed) {
      const Cycle *C = Worklist.pop_back_val();
      append_range(Worklist, C->children());
      if (C->isReducible())
        continue;
      Edges Entering;
      for (BasicBlock *Entry : C->getEntries())
        for (BasicBlock *From : predecessors(Entry))
          Entering.insert({From, Entry});
      funnel(Entering, "header");
      Changed = true;
    }
  }
}

void Structurizer::createContinueBlocks() {
  DominatorTree DT(F);
  LoopInfo Loops(DT);
  for (Loop *L : Loops.getLoopsInPreorder()) {
    Edges Back;
    for (BasicBlock *From : predecessors(L->getHeader()))
      if (L->contains(From))
        Back.insert({From, L->getHeader()});
    Continues[L->getHeader()] = funnel(Back, "continue");
  }
}

/// Whether all edges to \p BB, but for a back edge, come from \p Set.
bool Structurizer::isEnteredOnlyFrom(BasicBlock *BB, const Blocks &Set) const {
  return all_of(predecessors(BB), [&](BasicBlock *From) {
    return Set.contains(From) || From == Continues.lookup(BB);
  });
}

/// The blocks of \p S that \p Entry dominates.
Blocks Structurizer::findArm(BasicBlock *Entry, const Scope &S) const {
  Blocks Arm;
  Arm.insert(Entry);
  for (unsigned Idx = 0; Idx != Arm.size(); ++Idx)
    for (BasicBlock *Next : successors(Arm[Idx]))
      if (!S.endsAt(Next) && isEnteredOnlyFrom(Next, Arm))
        Arm.insert(Next);
  return Arm;
}

/// The blocks that lead to the next iteration, or to a convergent operation
/// whose token ties it to the invocations of this one.
Blocks Structurizer::findBody(BasicBlock *Header) const {
  Blocks Body;
  Body.insert(Header);
  Body.insert(Continues.lookup(Header));
  for (unsigned Idx = 0; Idx != Body.size(); ++Idx) {
    BasicBlock *BB = Body[Idx];
    if (BB != Header)
      Body.insert(pred_begin(BB), pred_end(BB));
    for (Instruction &I : *BB)
      if (I.getType()->isTokenTy())
        for (User *U : I.users())
          Body.insert(cast<Instruction>(U)->getParent());
  }
  return Body;
}

/// Places \p BB, which dominates all that is left of \p S, and all after it.
void Structurizer::walk(BasicBlock *BB, const Scope &S) {
  if (S.Depth > MaxNestingDepth)
    reportCannotSelect(*BB->getTerminator(), F,
                       "control flow nests at most " + Twine(MaxNestingDepth) +
                           " deep");
  while (BB && !S.endsAt(BB)) {
    Order.push_back(BB);
    BB = Continues.contains(BB) ? structureLoop(BB, S) : structureBranch(BB, S);
  }
}

/// Returns the merge block.
BasicBlock *Structurizer::structureLoop(BasicBlock *Header,
                                        const Scope &Outer) {
  Blocks Body = findBody(Header);
  Edges Exits;
  for (BasicBlock *From : Body)
    for (BasicBlock *To : successors(From))
      if (!Body.contains(To))
        Exits.insert({From, To});

  Scope Inner{nullptr, nullptr, Continues.lookup(Header), Outer.Depth + 1};
  if (Exits.empty()) {
    // A block that nothing branches to would be lost on the way to selection.
    Inner.Break = createBlock("merge");
    new UnreachableInst(F.getContext(), Inner.Break);
    Inner.Continue->getTerminator()->eraseFromParent();
    BranchInst::Create(Header, Inner.Break, B.getTrue(), Inner.Continue);
  } else {
    Inner.Break = createMerge(Exits, Outer);
  }
  Merges[Header] = Inner.Break;

  // A block heads one construct at most.
  auto IsJump = [&](BasicBlock *BB) { return Inner.isJump(BB); };
  auto *Branch = dyn_cast<BranchInst>(Header->getTerminator());
  if (!Branch ||
      (Branch->isConditional() && none_of(successors(Header), IsJump)))
    Header->splitBasicBlock(Header->getTerminator(), "body");
  for (BasicBlock *Next : getSuccessors(Header))
    walk(Next, Inner);
  Order.push_back(Inner.Continue);
  return Inner.Break;
}

/// Returns the block that the walk goes on with, if there is one.
BasicBlock *Structurizer::structureBranch(BasicBlock *Header,
                                          const Scope &Outer) {
  Instruction *Terminator = Header->getTerminator();
  Blocks Successors = getSuccessors(Header);
  if (Successors.empty())
    return nullptr;
  if (Successors.size() == 1) {
    if (Terminator->getNumOperands() > 1) {
      Terminator->eraseFromParent();
      BranchInst::Create(Successors[0], Header);
    }
    return Successors[0];
  }
  for (auto [Idx, Next] : enumerate(Successors)) {
    if (!Outer.isJump(Next))
      continue;
    // A conditional break or continue is no construct, but a case must be one.
    if (isa<BranchInst>(Terminator))
      return Successors[1 - Idx];
    splitEdge({Header, Next});
  }

  Blocks Start;
  Start.insert(Header);
  Edges Leaving;
  unsigned WaysOn = 0;
  // The arm that is best left outside the construct.
  BasicBlock *Rest = nullptr;
  std::pair<bool, size_t> RestRank;
  for (BasicBlock *Entry : getSuccessors(Header)) {
    if (Outer.endsAt(Entry) || !isEnteredOnlyFrom(Entry, Start)) {
      Leaving.insert({Header, Entry});
      continue;
    }
    Blocks Arm = findArm(Entry, Outer);
    bool GoesOn = false;
    for (BasicBlock *From : Arm)
      for (BasicBlock *To : successors(From))
        if (!Arm.contains(To) && !Outer.isJump(To))
          GoesOn |= Leaving.insert({From, To});
    WaysOn += GoesOn;
    if (std::pair Rank(GoesOn, Arm.size()); Rank >= RestRank) {
      Rest = Entry;
      RestRank = Rank;
    }
  }
  assert(Rest && "The first block after the header has no other predecessor");

  // If all other arms return or jump, the last one is what follows.
  bool IsBypassed = any_of(Leaving, [&](Edge E) { return E.first == Header; });
  Scope Inner = Outer;
  ++Inner.Depth;
  Inner.Merge = WaysOn <= 1 && !IsBypassed ? Rest : createMerge(Leaving, Outer);
  Merges[Header] = Inner.Merge;
  if (Dispatchers.contains(Header))
    simplifyDispatcher(Header, is_contained(successors(Header), Inner.Merge)
                                   ? Inner.Merge
                                   : Rest);
  for (BasicBlock *Next : getSuccessors(Header))
    walk(Next, Inner);
  return Inner.Merge;
}

/// A funnel adds paths that are never taken, and on those a use may miss its
/// definition.
void Structurizer::restoreSSA() {
  DominatorTree DT(F);
  SmallVector<Instruction *> Worklist(make_pointer_range(instructions(F)));
  while (!Worklist.empty()) {
    Instruction *I = Worklist.pop_back_val();
    auto IsCutOff = [&](Use &U) { return !DT.dominates(I, U); };
    if (I->getType()->isTokenTy() || none_of(I->uses(), IsCutOff))
      continue;
    if (isa<AllocaInst>(I)) {
      I->moveBefore(&F.getEntryBlock().front());
    } else if (!isa<GetElementPtrInst>(I)) {
      Variables.push_back(DemoteRegToStack(*I));
    } else {
      // A shader has no phi of pointers, so an address is computed again.
      for (Use &U : make_early_inc_range(I->uses())) {
        if (!IsCutOff(U))
          continue;
        Instruction *Copy = I->clone();
        Copy->insertBefore(cast<Instruction>(U.getUser()));
        U.set(Copy);
      }
      for (Value *Op : I->operands())
        if (auto *Def = dyn_cast<Instruction>(Op))
          Worklist.push_back(Def);
    }
  }
  PromoteMemToReg(Variables, DT);
}

void Structurizer::record() {
  assert(Order.size() == F.size() && "Each block is placed once");
  DenseMap<BasicBlock *, Metadata *> Positions;
  for (auto [Idx, BB] : enumerate(Order)) {
    if (Idx)
      BB->moveAfter(Order[Idx - 1]);
    Positions[BB] = ConstantAsMetadata::get(B.getInt32(Idx));
  }
  for (auto [Header, Merge] : Merges) {
    SmallVector<Metadata *, 2> Operands = {Positions.lookup(Merge)};
    if (BasicBlock *Continue = Continues.lookup(Header))
      Operands.push_back(Positions.lookup(Continue));
    Header->getTerminator()->setMetadata(SPIRV::MergeMetadata,
                                         MDNode::get(F.getContext(), Operands));
  }
}

void Structurizer::run() {
  for (BasicBlock &BB : F)
    if (!isa<BranchInst, SwitchInst, ReturnInst, UnreachableInst>(
            BB.getTerminator()))
      reportCannotSelect(
          *BB.getTerminator(), F,
          "a shader's control flow must be made of br and switch");
  demotePhis();
  makeReducible();
  createContinueBlocks();
  walk(&F.getEntryBlock(), Scope());
  restoreSSA();
  record();
}

FunctionPass *llvm::createSPIRVStructurizerPass() {
  return new SPIRVStructurizer();
}
