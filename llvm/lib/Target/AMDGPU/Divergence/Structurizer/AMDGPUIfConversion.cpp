//===- AMDGPUIfConversion.cpp - Remove cheap divergent ifs ----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A short side of a divergent branch gets no skip, so the wave runs it
/// whatever its lanes do. If it cannot fault, and does not depend on exec, it
/// may as well run in all of them, and then needs no region:
///
///   if (a) x = y + 1;                   x = a ? y + 1 : x;
///   if (a) kill(b);                =>   kill(!a || b);
///   if (a) { if (y + 1 < z) S; }        if (a && y + 1 < z) S;
///
/// SimplifyCFG does that too, but it does not know which branches are
/// divergent, and stops at a cost that suits the uniform ones. Those stay as
/// they are here.
//
//===----------------------------------------------------------------------===//

#include "AMDGPUIfConversion.h"
#include "Divergence/Exec/AMDGPUEmptyExec.h"
#include "Divergence/Exec/AMDGPUFreshUniformity.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/ADT/Statistic.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/InitializePasses.h"
#include "llvm/Pass.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace llvm::AMDGPU;

#define DEBUG_TYPE "amdgpu-if-conversion"

STATISTIC(NumIfs, "Number of divergent ifs that became selects");
STATISTIC(NumChained, "Number of divergent branches merged with an outer one");

static cl::opt<unsigned> Budget(
    "amdgpu-if-conversion-budget", cl::Hidden, cl::init(16),
    cl::desc("The cost from which a side of a divergent branch is not run in "
             "all lanes"));

namespace {

class IfConverter {
public:
  IfConverter(Function &F, const TargetTransformInfo &TTI) : F(F), TTI(TTI) {}
  bool run();

private:
  bool isCheapSide(const BasicBlock &Side, bool MayKill) const;
  bool areSelectsCheap(BasicBlock &Join, BasicBlock &A, BasicBlock &B,
                       unsigned Saved) const;
  bool convertIf(BranchInst &Br);
  bool mergeChain(BranchInst &Br, unsigned Index);
  void hoist(BasicBlock &Side, BranchInst &Br);

  Function &F;
  const TargetTransformInfo &TTI;
  CycleInfo CI;
  /// The blocks that end in a divergent branch.
  SmallPtrSet<const BasicBlock *, 16> Divergent;
  SmallVector<BasicBlock *> Bypassed;
};

} // namespace

static BranchInst *getTwoWayBranch(BasicBlock &BB) {
  auto *Br = dyn_cast<BranchInst>(BB.getTerminator());
  return Br && Br->isConditional() && Br->getSuccessor(0) != Br->getSuccessor(1)
             ? Br
             : nullptr;
}

/// Return true if the lanes that run \p Side leave their cycle at its join.
static bool leadsOutOfCycle(const BasicBlock &Side, const CycleInfo &CI) {
  const Cycle *C = CI.getCycle(&Side);
  const BasicBlock *Join = Side.getSingleSuccessor();
  const auto *Br = Join ? dyn_cast<BranchInst>(Join->getTerminator()) : nullptr;
  if (!C || !Br || !Br->isConditional())
    return false;
  return any_of(Join->phis(), [&](const PHINode &Phi) {
    auto *Flag = dyn_cast<ConstantInt>(Phi.getIncomingValueForBlock(&Side));
    if (!Flag || !Phi.getType()->isIntegerTy(1))
      return false;
    std::optional<bool> Taken = isImpliedCondition(
        &Phi, Br->getCondition(), Side.getDataLayout(), Flag->isOne());
    return Taken && !C->contains(Br->getSuccessor(!*Taken));
  });
}

/// Return true if \p Side has one predecessor, and may as well run in all the
/// lanes of that. With \p MayKill it may end in a kill.
bool IfConverter::isCheapSide(const BasicBlock &Side, bool MayKill) const {
  if (!Side.getSinglePredecessor() || Side.hasAddressTaken() ||
      !isa<BranchInst>(Side.getTerminator()))
    return false;
  // What a lane runs only in its last round would then run in all of them.
  unsigned Limit = leadsOutOfCycle(Side, CI) ? Budget / 2 : Budget;
  InstructionCost Cost = 0;
  for (const Instruction &I : Side.instructionsWithoutDebug()) {
    if (I.isTerminator() || isa<PHINode>(I) ||
        (MayKill && isKill(I) &&
         I.getNextNonDebugInstruction()->isTerminator()))
      continue;
    if (I.mayReadOrWriteMemory() || !isSafeToSpeculativelyExecute(&I) ||
        !getExecUse(I).isPlain())
      return false;
    // The cost model cannot be asked about these.
    if (isa<SelectInst>(I) && I.getType()->isAggregateType())
      return false;
    Cost +=
        TTI.getInstructionCost(&I, TargetTransformInfo::TCK_RecipThroughput);
    if (Cost >= Limit)
      return false;
  }
  return Cost < Limit;
}

/// Return true if the selects between what \p Join gets from \p A and from \p B
/// take no more than the \p Saved instructions on masks.
bool IfConverter::areSelectsCheap(BasicBlock &Join, BasicBlock &A,
                                  BasicBlock &B, unsigned Saved) const {
  unsigned Added = 0;
  for (PHINode &Phi : Join.phis()) {
    Value *OfA = Phi.getIncomingValueForBlock(&A);
    Value *OfB = Phi.getIncomingValueForBlock(&B);
    // The phi takes a move for a constant, and a merge for a boolean.
    if (OfA != OfB && !isa<Constant>(OfA) && !isa<Constant>(OfB) &&
        !Phi.getType()->isIntegerTy(1))
      Added +=
          divideCeil(F.getDataLayout().getTypeSizeInBits(Phi.getType()), 32);
  }
  return Added <= Saved;
}

/// Move the code of \p Side above \p Br, whose successor it is.
void IfConverter::hoist(BasicBlock &Side, BranchInst &Br) {
  LLVM_DEBUG(dbgs() << "Running " << Side.getName() << " in all lanes of "
                    << Br.getParent()->getName() << '\n');
  FoldSingleEntryPHINodes(&Side);
  if (Instruction *Kill = Side.getTerminator()->getPrevNonDebugInstruction();
      Kill && isKill(*Kill)) {
    IRBuilder<> B(Kill);
    Value *Spared = Br.getSuccessor(0) == &Side ? B.CreateNot(Br.getCondition())
                                                : Br.getCondition();
    Value *Lives = Kill->getOperand(0);
    Kill->setOperand(
        0, Lives == B.getFalse() ? Spared : B.CreateLogicalOr(Spared, Lives));
  }
  hoistAllInstructionsInto(Br.getParent(), &Br, &Side);
  Bypassed.push_back(&Side);
}

/// Give each phi of \p Join one value from the block of \p Br, in place of
/// those that it gets \p From the blocks at the end of the two ways of \p Br.
static void selectValues(BasicBlock &Join, BranchInst &Br,
                         ArrayRef<BasicBlock *> From) {
  IRBuilder<> B(&Br);
  for (PHINode &Phi : Join.phis()) {
    Value *IfTrue = Phi.removeIncomingValue(From[0], false);
    Value *IfFalse = Phi.removeIncomingValue(From[1], false);
    // One value and undef may have counted as uniform, which a select does not.
    Value *Chosen = IfTrue;
    if (isa<UndefValue>(IfTrue) || isa<UndefValue>(IfFalse)) {
      Chosen = isa<UndefValue>(IfTrue) ? IfFalse : IfTrue;
      if (!isGuaranteedNotToBePoison(Chosen))
        Chosen = B.CreateFreeze(Chosen);
    } else if (IfTrue != IfFalse) {
      Chosen =
          B.CreateSelect(Br.getCondition(), IfTrue, IfFalse, Phi.getName());
    }
    Phi.addIncoming(Chosen, Br.getParent());
  }
}

/// Replace an if, with or without an else, by selects.
bool IfConverter::convertIf(BranchInst &Br) {
  BasicBlock *Head = Br.getParent();
  BasicBlock *From[] = {Br.getSuccessor(0), Br.getSuccessor(1)};
  BasicBlock *Join = From[0]->getSingleSuccessor();
  bool HasElse = false;
  if (Join == From[1])
    From[1] = Head;
  else if (From[1]->getSingleSuccessor() == From[0])
    Join = std::exchange(From[0], Head);
  else if (Join && Join == From[1]->getSingleSuccessor())
    HasElse = true;
  else
    return false;

  // A kill must not overtake the other side, which may read its lanes.
  for (BasicBlock *Side : From)
    if (Side != Head && !isCheapSide(*Side, /*MayKill=*/!HasElse))
      return false;
  // An if saves and restores exec, and an else flips it.
  if (!areSelectsCheap(*Join, *From[0], *From[1], HasElse ? 3 : 2))
    return false;

  for (BasicBlock *Side : From)
    if (Side != Head)
      hoist(*Side, Br);
  selectValues(*Join, Br, From);
  for (BasicBlock *Side : From)
    if (Side != Head)
      ReplaceInstWithInst(Side->getTerminator(),
                          new UnreachableInst(F.getContext()));
  Value *Cond = Br.getCondition();
  ReplaceInstWithInst(&Br, BranchInst::Create(Join));
  RecursivelyDeleteTriviallyDeadInstructions(Cond);
  Divergent.erase(Head);
  ++NumIfs;

  // With the rest of its side, the head may be cheap enough for an outer if.
  bool JoinIsDivergent = Divergent.contains(Join);
  if (MergeBlockIntoPredecessor(Join) && JoinIsDivergent) {
    Divergent.erase(Join);
    Divergent.insert(Head);
  }
  return true;
}

/// If the successor \p Index of \p Br tests again whether to go to the other
/// one, make one branch of the two.
bool IfConverter::mergeChain(BranchInst &Br, unsigned Index) {
  BasicBlock *Head = Br.getParent();
  BasicBlock *Side = Br.getSuccessor(Index);
  BasicBlock *Shared = Br.getSuccessor(1 - Index);
  BranchInst *Inner = getTwoWayBranch(*Side);
  if (!Inner || !Divergent.contains(Side) ||
      !is_contained(successors(Inner), Shared) ||
      CI.getCycle(Side) != CI.getCycle(Head) ||
      !isCheapSide(*Side, /*MayKill=*/false) ||
      !areSelectsCheap(*Shared, *Head, *Side, 1))
    return false;

  hoist(*Side, Br);
  BasicBlock *From[] = {Head, Head};
  From[Index] = Side;
  selectValues(*Shared, Br, From);

  // The second condition may be poison in the lanes that did not get to it.
  IRBuilder<> B(&Br);
  unsigned Onward = Inner->getSuccessor(0) == Shared;
  Value *First = Br.getCondition();
  if (Index != Onward)
    First = B.CreateNot(First);
  Br.setCondition(Onward == 0
                      ? B.CreateLogicalAnd(First, Inner->getCondition())
                      : B.CreateLogicalOr(First, Inner->getCondition()));
  Br.setSuccessor(0, Inner->getSuccessor(0));
  Br.setSuccessor(1, Inner->getSuccessor(1));
  Br.copyMetadata(*Inner, LLVMContext::MD_loop);
  Br.setMetadata(LLVMContext::MD_prof, nullptr);
  Inner->getSuccessor(Onward)->replacePhiUsesWith(Side, Head);
  ReplaceInstWithInst(Inner, new UnreachableInst(F.getContext()));
  Divergent.erase(Side);
  ++NumChained;
  return true;
}

bool IfConverter::run() {
  if (!TTI.hasBranchDivergence(&F) || none_of(F, [&](BasicBlock &BB) {
        BasicBlock *Pred = BB.getSinglePredecessor();
        return Pred && getTwoWayBranch(*Pred) &&
               isCheapSide(BB, /*MayKill=*/true);
      }))
    return false;

  DominatorTree DT;
  UniformityInfo UA = computeUniformity(F, TTI, DT, CI);
  SmallVector<BasicBlock *> Heads;
  for (BasicBlock *BB : post_order(&F))
    if (getTwoWayBranch(*BB) && UA.hasDivergentTerminator(*BB))
      Heads.push_back(BB);
  Divergent.insert(Heads.begin(), Heads.end());

  // Inner branches come first. Each step leaves one branch fewer.
  for (BasicBlock *Head : Heads)
    while (Divergent.contains(Head))
      if (auto &Br = cast<BranchInst>(*Head->getTerminator());
          !convertIf(Br) && !mergeChain(Br, 0) && !mergeChain(Br, 1))
        break;
  DeleteDeadBlocks(Bypassed);
  return !Bypassed.empty();
}

PreservedAnalyses AMDGPUIfConversionPass::run(Function &F,
                                              FunctionAnalysisManager &FAM) {
  return IfConverter(F, FAM.getResult<TargetIRAnalysis>(F)).run()
             ? PreservedAnalyses::none()
             : PreservedAnalyses::all();
}

namespace {

class AMDGPUIfConversion : public FunctionPass {
public:
  static char ID;

  AMDGPUIfConversion() : FunctionPass(ID) {}

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.addRequired<TargetTransformInfoWrapperPass>();
  }

  bool runOnFunction(Function &F) override {
    auto &TTI = getAnalysis<TargetTransformInfoWrapperPass>().getTTI(F);
    return !skipFunction(F) && IfConverter(F, TTI).run();
  }
};

} // namespace

char AMDGPUIfConversion::ID = 0;
char &llvm::AMDGPUIfConversionID = AMDGPUIfConversion::ID;

INITIALIZE_PASS_BEGIN(AMDGPUIfConversion, DEBUG_TYPE,
                      "AMDGPU remove cheap divergent ifs", false, false)
INITIALIZE_PASS_DEPENDENCY(TargetTransformInfoWrapperPass)
INITIALIZE_PASS_END(AMDGPUIfConversion, DEBUG_TYPE,
                    "AMDGPU remove cheap divergent ifs", false, false)
