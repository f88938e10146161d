//===- AMDGPUStackRestores.cpp - Free what no lane needs ------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "AMDGPUStackRestores.h"
#include "Divergence/Exec/AMDGPUEmptyExec.h"
#include "Divergence/Exec/AMDGPUFreshUniformity.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

using namespace llvm;

static bool isSave(const Value *V) {
  return AMDGPU::getCalledIntrinsic(V) == Intrinsic::stacksave;
}

static Value *getLanesAt(Instruction &I) {
  IRBuilder<> B(&I);
  return B.CreateIntrinsic(Intrinsic::amdgcn_ballot, B.getInt64Ty(),
                           B.getTrue());
}

namespace {

class RestoreGuards {
public:
  RestoreGuards(const DominatorTree &DT, const CycleInfo &CI)
      : DT(DT), CI(CI) {}

  Value *lookThroughVariable(Value *Mark) const;
  void guard(Instruction &Restore);

private:
  Instruction &findStartOfScope(Value *Mark, const BasicBlock &Reader) const;
  Value *getLanesInScope(Value *Mark, const BasicBlock &Reader);

  const DominatorTree &DT;
  const CycleInfo &CI;
  DenseMap<const PHINode *, PHINode *> LanesOfPhi;
};

} // namespace

/// Without optimization, a mark gets to its restore through a variable that is
/// written in one place.
Value *RestoreGuards::lookThroughVariable(Value *Mark) const {
  auto *Load = dyn_cast<LoadInst>(Mark);
  if (!Load)
    return Mark;
  SmallVector<Value *> Names = {Load->getPointerOperand()->stripPointerCasts()};
  if (!isa<AllocaInst>(Names.front()))
    return Mark;
  StoreInst *Store = nullptr;
  while (!Names.empty()) {
    for (User *U : Names.pop_back_val()->users()) {
      if (isa<AddrSpaceCastInst>(U))
        Names.push_back(U);
      else if (isa<StoreInst>(U) && !Store && isSave(U->getOperand(0)))
        Store = cast<StoreInst>(U);
      else if (!isa<LoadInst>(U))
        return Mark;
    }
  }
  if (!Store || !DT.dominates(Store, Load))
    return Mark;
  auto *Save = cast<Instruction>(Store->getValueOperand());
  return Save->getParent() == Store->getParent() ? Save : Mark;
}

/// Return a point whose lanes include all that may allocate between the making
/// of \p Mark and its use in \p Reader.
Instruction &RestoreGuards::findStartOfScope(Value *Mark,
                                             const BasicBlock &Reader) const {
  auto GetPointAbove = [&](const BasicBlock *BB) {
    return DT[BB]->getIDom()->getBlock()->getTerminator();
  };
  Instruction &Entry = *DT.getRoot()->getFirstNonPHIOrDbgOrAlloca();
  Instruction *Start = nullptr;
  SmallSetVector<Value *, 4> Marks;
  Marks.insert(Mark);
  for (unsigned N = 0; N != Marks.size(); ++N) {
    auto *I = dyn_cast<Instruction>(lookThroughVariable(Marks[N]));
    if (isa<UndefValue>(Marks[N]) ||
        (I && !DT.isReachableFromEntry(I->getParent())))
      continue;
    // A mark that came through memory may be from any lanes of the function.
    if (!I || (!isSave(I) && !isa<PHINode, SelectInst>(I)))
      return Entry;
    if (!isSave(I))
      Marks.insert(I->op_begin() + isa<SelectInst>(I), I->op_end());
    if (isa<PHINode>(I))
      I = GetPointAbove(I->getParent());
    Start = Start ? DT.findNearestCommonDominator(Start, I) : I;
  }
  if (!Start)
    return Entry;

  // The other lanes of a cycle run on before those that have left it do.
  while (const Cycle *C = CI.getCycle(Start->getParent())) {
    if (C->contains(&Reader))
      break;
    Start = GetPointAbove(C->getHeader());
  }
  return *Start;
}

/// Return the mask of all lanes that may allocate between the making of \p Mark
/// and its use in \p Reader.
Value *RestoreGuards::getLanesInScope(Value *Mark, const BasicBlock &Reader) {
  auto *Phi = dyn_cast<PHINode>(Mark);
  const Cycle *C = Phi ? CI.getCycle(Phi->getParent()) : nullptr;
  if (!C || !C->isReducible() || C->getHeader() != Phi->getParent() ||
      Phi->getNumIncomingValues() != 2 || !C->contains(&Reader))
    return getLanesAt(findStartOfScope(Mark, Reader));

  // A rotated loop saves in one iteration and restores in the next. Lanes that
  // have left before the save must not hold up the restores of all the rest.
  if (PHINode *Known = LanesOfPhi.lookup(Phi))
    return Known;
  IRBuilder<> B(Phi);
  PHINode *Lanes = LanesOfPhi[Phi] = B.CreatePHI(B.getInt64Ty(), 2);
  for (auto [Incoming, Pred] : zip(Phi->incoming_values(), Phi->blocks()))
    Lanes->addIncoming(getLanesInScope(Incoming, *Pred), Pred);
  return Lanes;
}

void RestoreGuards::guard(Instruction &Restore) {
  Value *Mark = Restore.getOperand(0);
  Value *Saving = getLanesInScope(Mark, *Restore.getParent());
  Value *Restoring = getLanesAt(Restore);
  IRBuilder<> B(&Restore);
  Value *AreAll = B.CreateICmpEQ(Saving, Restoring);
  Value *Current = B.CreateStackSave();
  // Lanes may have different marks, and the stack grows upwards.
  Value *Wanted =
      B.CreatePtrToInt(B.CreateSelect(AreAll, Mark, Current), B.getInt32Ty());
  Value *Highest = B.CreateIntrinsic(Intrinsic::amdgcn_wave_reduce_umax,
                                     B.getInt32Ty(), {Wanted, B.getInt32(0)});
  Restore.setOperand(
      0, B.CreateSelect(B.CreateIsNull(Restoring), Current,
                        B.CreateIntToPtr(Highest, Mark->getType())));
}

static bool movesStackPointer(const Instruction &I) {
  return isa<AllocaInst>(I) ||
         AMDGPU::getCalledIntrinsic(&I) == Intrinsic::stackrestore;
}

/// The second side of a branch saves a mark above what the first has allocated,
/// so the highest mark would keep that. Let \p Phi have them from the branch.
static void saveAtBranch(PHINode &Phi, const DominatorTree &DT) {
  for (Value *Mark : to_vector(Phi.operand_values())) {
    if (!isSave(Mark) || !is_contained(Phi.incoming_values(), Mark))
      continue;
    auto *Point = cast<Instruction>(Mark);
    for (BasicBlock *BB = Point->getParent();
         BB->getSinglePredecessor() && DT.isReachableFromEntry(BB) &&
         !DT.dominates(BB, Phi.getParent()) &&
         std::none_of(BB->begin(), Point->getIterator(), movesStackPointer);
         BB = Point->getParent())
      Point = BB->getSinglePredecessor()->getTerminator();
    if (Point != Mark)
      Phi.replaceUsesOfWith(Mark, IRBuilder<>(Point).CreateStackSave());
  }
}

bool AMDGPU::guardStackRestores(Function &F, const TargetTransformInfo &TTI) {
  SmallVector<Instruction *> Restores;
  for (Instruction &I : instructions(F))
    if (getCalledIntrinsic(&I) == Intrinsic::stackrestore &&
        isa<Instruction>(I.getOperand(0)))
      Restores.push_back(&I);
  if (Restores.empty())
    return false;

  DominatorTree DT;
  CycleInfo CI;
  UniformityInfo UA = computeUniformity(F, TTI, DT, CI);
  const bool LanesPart =
      any_of(F, [&](BasicBlock &BB) { return UA.hasDivergentTerminator(BB); });
  RestoreGuards Guards(DT, CI);
  erase_if(Restores, [&](Instruction *Restore) {
    Value *Mark = Guards.lookThroughVariable(Restore->getOperand(0));
    if (!LanesPart)
      return UA.isUniform(getUnderlyingObject(Mark));
    return isSave(Mark) &&
           cast<Instruction>(Mark)->getParent() == Restore->getParent();
  });
  if (Restores.empty())
    return false;

  for (BasicBlock &BB : F)
    for (PHINode &Phi : BB.phis())
      saveAtBranch(Phi, DT);
  for (Instruction *Restore : Restores)
    Guards.guard(*Restore);
  return true;
}
