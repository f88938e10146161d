//===- Generator.cpp - Random divergent programs --------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Turns a graph into blocks and terminators.
///
/// Each back edge has a counter that grows whenever the edge is considered, and
/// the edge is taken only while the counter is below a small bound. A counter
/// is reset only ahead of its edge's target, where only a back edge with an
/// earlier target can lead again. By induction on the target, every lane
/// terminates.
///
//===----------------------------------------------------------------------===//

#include "Generator/Generator.h"
#include "Generator/Graph.h"
#include "Generator/Signature.h"
#include "Generator/TightBody.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::wavesim;

namespace {

class ProgramWriter {
public:
  /// Fills the function that \p B is in, which \p Outside has made.
  ProgramWriter(Builder &B, Random &R, const Graph &G, Signature &Outside,
                Body &Code)
      : B(B), R(R), G(G), Outside(Outside), Code(Code) {}

  void write();

private:
  Value *countRound(AllocaInst *Counter, bool Uniform);
  BasicBlock *getBackTarget(unsigned Index);
  void emitBranch(Value *Condition, BasicBlock *IfTrue, BasicBlock *IfFalse);
  void emitImpossibleExit();
  void emitSwitch(unsigned Index);
  void emitEndlessLoop(unsigned Index);
  void emitNode(unsigned Index);

  Builder &B;
  Random &R;
  const Graph &G;
  Signature &Outside;
  Body &Code;

  /// Indexed by node.
  std::vector<BasicBlock *> Blocks;
  std::vector<AllocaInst *> Counters;
  std::vector<SmallVector<AllocaInst *, 1>> Resets;
};

} // namespace

/// Advances \p Counter, and returns whether it is still within its bound.
Value *ProgramWriter::countRound(AllocaInst *Counter, bool Uniform) {
  Value *Old = Code.load(Counter);
  Value *New = B.CreateAdd(Old, B.getInt32(1));
  B.CreateStore(New, Counter);
  unsigned Mask = R.pick({3, 3, 7});
  Value *Bound = Uniform && R.percent(30)
                     ? B.getInt32(R.between(2, 4))
                     : B.CreateAnd(Code.getInteger(Uniform), Mask);
  return B.CreateICmpULT(R.percent(50) ? Old : New, Bound);
}

/// A back edge may go through a latch, so that its loop is left midway.
BasicBlock *ProgramWriter::getBackTarget(unsigned Index) {
  BasicBlock *Header = Blocks[*G.Nodes[Index].Back];
  if (!R.percent(30))
    return Header;
  Builder::InsertPointGuard Guard(B);
  BasicBlock *Latch = Code.addBlock("latch");
  B.SetInsertPoint(Latch);
  Code.emitStatements();
  B.CreateBr(Header);
  return Latch;
}

void ProgramWriter::emitBranch(Value *Condition, BasicBlock *IfTrue,
                               BasicBlock *IfFalse) {
  if (R.percent(35))
    B.CreateCondBr(B.CreateNot(Condition), IfFalse, IfTrue);
  else
    B.CreateCondBr(Condition, IfTrue, IfFalse);
}

/// Branches to unreachable if X * (X + 1) is odd, which it never is.
void ProgramWriter::emitImpossibleExit() {
  Value *X = Code.getInteger(Code.drawUniform());
  Value *Product = B.CreateMul(X, B.CreateAdd(X, B.getInt32(1)));
  BasicBlock *Next = Code.addBlock("possible"), *Never = Code.addBlock("never");
  emitBranch(B.CreateTrunc(Product, B.getInt1Ty()), Never, Next);
  B.SetInsertPoint(Never);
  B.CreateUnreachable();
  B.SetInsertPoint(Next);
}

void ProgramWriter::emitSwitch(unsigned Index) {
  const Graph::Node &N = G.Nodes[Index];
  SmallVector<BasicBlock *> Targets;
  for (unsigned To : N.Forward)
    Targets.push_back(Blocks[To]);
  std::swap(Targets[0], Targets[R.below(Targets.size())]);

  bool Uniform = Code.drawUniform();
  unsigned Mask = Targets.size() < 4 && R.percent(60) ? 3 : 7;
  Value *Selector = B.CreateAnd(Code.getInteger(Uniform), Mask);
  if (N.Back) {
    // Once the counter has run out, the selector is 0, which leads forward.
    Selector = B.CreateSelect(countRound(Counters[Index], Uniform), Selector,
                              B.getInt32(0));
    Targets.insert(Targets.begin() + 1, getBackTarget(Index));
  }

  BasicBlock *Default = nullptr;
  if (Mask == 3 && R.percent(30)) {
    while (Targets.size() != 4)
      Targets.push_back(R.pick(Targets));
    Default = Code.addBlock("never");
    new UnreachableInst(B.getContext(), Default);
  } else {
    Default = Targets.pop_back_val();
  }
  SwitchInst *Switch = B.CreateSwitch(Selector, Default);
  unsigned Stride = Mask == 7 && Targets.size() < 4 ? R.between(1, 3) : 1;
  for (auto [I, Target] : enumerate(Targets))
    Switch->addCase(B.getInt32(I * Stride), Target);
}

/// A loop without an exit, in which every lane is killed before long.
void ProgramWriter::emitEndlessLoop(unsigned Index) {
  BasicBlock *Loop = Code.addBlock("endless");
  B.CreateBr(Loop);
  B.SetInsertPoint(Loop);
  auto EmitKill = [&] {
    Code.emitKill(R.percent(40)
                      ? B.getFalse()
                      : countRound(Counters[Index], Code.drawUniform()),
                  /*MustStop=*/true);
  };
  EmitKill();
  if (R.percent(35)) {
    BasicBlock *Side = Code.addBlock("aside");
    emitBranch(Code.getCondition(Code.drawUniform()), Side, Loop);
    B.SetInsertPoint(Side);
    Code.emitAssignment();
    if (R.percent(50))
      EmitKill();
  }
  B.CreateBr(Loop);
}

void ProgramWriter::emitNode(unsigned Index) {
  const Graph::Node &N = G.Nodes[Index];
  B.SetInsertPoint(Blocks[Index]);
  Code.enterNode(G.isTrunk(Index));
  for (AllocaInst *Counter : Resets[Index])
    B.CreateStore(B.getInt32(0), Counter);
  Code.emitStatements();
  if (R.percent(3))
    emitImpossibleExit();

  switch (N.How) {
  case Graph::Ending::Jump:
    B.CreateBr(Blocks[N.Forward[0]]);
    return;
  case Graph::Ending::Switch:
    return emitSwitch(Index);
  case Graph::Ending::Return:
    return Outside.emitReturn(Code);
  case Graph::Ending::EndlessLoop:
    return emitEndlessLoop(Index);
  case Graph::Ending::Branch:
    break;
  }

  bool Uniform = Code.drawUniform();
  Value *Condition = N.Back ? countRound(Counters[Index], Uniform)
                            : Code.getCondition(Uniform);
  if (N.Back && R.percent(30))
    Condition = B.CreateAnd(Condition, Code.getCondition(Code.drawUniform()));
  // A statement between the comparison and its branch competes for SCC.
  if (R.percent(25))
    Code.emitStatements();
  BasicBlock *Taken = N.Back ? getBackTarget(Index) : Blocks[N.Forward[1]];
  emitBranch(Condition, Taken, Blocks[N.Forward[0]]);
}

void ProgramWriter::write() {
  Function *F = B.GetInsertBlock()->getParent();
  Resets.resize(G.Nodes.size());
  // Each counter that is reset multiplies the running time.
  unsigned ResetsLeft = 2;
  for (auto [Index, N] : enumerate(G.Nodes)) {
    Blocks.push_back(
        Index == 0 ? B.GetInsertBlock()
                   : BasicBlock::Create(B.getContext(), "b" + Twine(Index), F));
    bool Counts = N.Back || N.How == Graph::Ending::EndlessLoop;
    Counters.push_back(
        Counts ? Code.addVariable(B.getInt32(0), "n" + Twine(Index)) : nullptr);
    if (N.Back && *N.Back > 1 && ResetsLeft && R.percent(50)) {
      Resets[*N.Back - 1].push_back(Counters.back());
      --ResetsLeft;
    }
  }
  for (unsigned Index = 0; Index != G.Nodes.size(); ++Index)
    emitNode(Index);
  Code.finish();
}

static Graph drawGraph(Random &R, const GeneratorOptions &Options) {
  // Two returns that export would make a wave issue two done exports.
  return Graph::generate(
      R, {std::max(Options.MaxBlocks, 1u),
          /*SeveralReturns=*/Options.Kind != ProgramKind::Exporting,
          /*EndlessLoops=*/Options.Kill});
}

/// Writes a tight function, and ahead of it the one that it calls.
static Function *writeTightFunction(Module &M, Random &R,
                                    GeneratorOptions Options, TightPlan Plan) {
  Options.Kind = Plan.Kind;
  Options.Kill = Plan.has(Topic::Kill);
  Graph G = drawGraph(R, Options);
  Plan.LanesAreKnown &= G.Reducible;

  TightCallee Called;
  if (Plan.has(Topic::Call)) {
    GeneratorOptions Smaller = Options;
    Smaller.MaxBlocks = divideCeil(Options.MaxBlocks, 2);
    Called.Plan = Plan.drawCallee(R);
    Called.F = writeTightFunction(M, R, Smaller, Called.Plan);
  }

  Builder B(M.getContext());
  Signature Outside(M, B, R, Options, &Plan);
  TightBody Code(B, R, Options, Outside.getEnvironment(), G.Reducible, Plan,
                 Called);
  ProgramWriter(B, R, G, Outside, Code).write();
  if (Called.F && Called.F->use_empty())
    Called.F->eraseFromParent();
  return B.GetInsertBlock()->getParent();
}

static void writeTightProgram(Module &M, Random &R,
                              const GeneratorOptions &Options) {
  TightPlan Plan = TightPlan::draw(R, Options.Chip);
  M.setSourceFileName(Plan.describe());
  // A kernel's code must say which registers it starts with, as opt may change
  // that.
  if (Plan.Kind != ProgramKind::Kernel)
    M.setTargetTriple(R.pick({"amdgcn--", "amdgcn-amd-amdpal"}));
  else
    M.setTargetTriple(Options.Chip.hasFlat() ? "amdgcn-amd-amdhsa"
                                             : "amdgcn-mesa-mesa3d");
  writeTightFunction(M, R, Options, Plan);
}

std::unique_ptr<Module>
wavesim::generateProgram(LLVMContext &Context,
                         const GeneratorOptions &Options) {
  Random R(Options.Seed);
  auto M = std::make_unique<Module>("generated", Context);
  if (Options.Tight) {
    writeTightProgram(*M, R, Options);
    return M;
  }

  GeneratorOptions Chosen = Options;
  if (!Options.Chip.Graphics && Chosen.Kind != ProgramKind::Portable) {
    Chosen.Kind = ProgramKind::Kernel;
    M->setTargetTriple("amdgcn-amd-amdhsa");
  }
  if (Chosen.Kind == ProgramKind::Any)
    Chosen.Kind = R.pick(
        {ProgramKind::Exporting, ProgramKind::Exporting, ProgramKind::Returning,
         Options.Kill ? ProgramKind::Exporting : ProgramKind::Kernel});
  Chosen.Kill &= Chosen.Kind == ProgramKind::Exporting ||
                 Chosen.Kind == ProgramKind::Returning;
  Chosen.CrossLane &= Chosen.Kind != ProgramKind::Portable;

  Graph G = drawGraph(R, Chosen);
  Builder B(Context);
  Signature Outside(*M, B, R, Chosen, /*Plan=*/nullptr);
  Body Code(B, R, Chosen, Outside.getEnvironment(), G.Reducible);
  ProgramWriter(B, R, G, Outside, Code).write();
  if (Chosen.Kind == ProgramKind::Portable)
    Outside.emitMain();
  return M;
}
