//===- AMDGPUUndefinedLanes.cpp - Phis of a value and undef ---------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "AMDGPUUndefinedLanes.h"
#include "Divergence/Exec/AMDGPUFreshUniformity.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace llvm;

static bool isUndef(const Value *V) { return isa<UndefValue>(V); }

/// Return the value of \p Phi if it has one, and undef on some other edge.
static Value *getValueBesideUndef(PHINode &Phi) {
  if (none_of(Phi.incoming_values(), isUndef) || !Phi.hasConstantOrUndefValue())
    return nullptr;
  auto *Found = find_if(Phi.incoming_values(),
                        [&](Value *V) { return V != &Phi && !isUndef(V); });
  return Found == Phi.op_end() ? nullptr : Found->get();
}

/// Return true if the uniform value \p V is sure to be selected as a scalar.
static bool isPlainlyScalar(const Value *V, unsigned Depth = 0) {
  constexpr unsigned MaxDepth = 6;
  const auto *I = dyn_cast<Instruction>(V);
  if (!I)
    return true;
  if (const auto *Load = dyn_cast<LoadInst>(I))
    return Load->isSimple() && Load->getAlign() >= 4 &&
           is_contained(
               {AMDGPUAS::CONSTANT_ADDRESS, AMDGPUAS::CONSTANT_ADDRESS_32BIT},
               Load->getPointerAddressSpace());
  if (const auto *Call = dyn_cast<IntrinsicInst>(I))
    return is_contained({Intrinsic::amdgcn_readfirstlane,
                         Intrinsic::amdgcn_readlane, Intrinsic::amdgcn_ballot},
                        Call->getIntrinsicID());
  // An OR of two shifts may become a rotate, which only the vector unit has.
  return Depth != MaxDepth &&
         (I->isShift() ||
          is_contained({Instruction::Add, Instruction::Sub, Instruction::And},
                       I->getOpcode()) ||
          isa<BitCastInst, ZExtInst, IntToPtrInst, GetElementPtrInst>(I)) &&
         all_of(I->operand_values(), [&](const Value *Operand) {
           return isPlainlyScalar(Operand, Depth + 1);
         });
}

/// Return true if a divergent branch lies between \p BB and its dominator.
static bool mayJoinDivergedLanes(const BasicBlock &BB, const DominatorTree &DT,
                                 UniformityInfo &UA) {
  const BasicBlock *Top = DT[&BB]->getIDom()->getBlock();
  SmallSetVector<const BasicBlock *, 8> Above;
  for (const BasicBlock *Pred : predecessors(&BB))
    if (!DT.dominates(&BB, Pred))
      Above.insert(Pred);
  if (Above.size() < 2)
    return false;
  for (unsigned N = 0; N != Above.size(); ++N) {
    if (UA.hasDivergentTerminator(*Above[N]))
      return true;
    if (Above[N] != Top)
      Above.insert(pred_begin(Above[N]), pred_end(Above[N]));
  }
  return false;
}

bool AMDGPU::defineUndefinedLanes(Function &F, ArrayRef<Use *> ScalarOperands,
                                  const TargetTransformInfo &TTI) {
  SmallVector<std::pair<PHINode *, Value *>> Phis;
  for (BasicBlock &BB : F)
    for (PHINode &Phi : BB.phis())
      if (Value *V = getValueBesideUndef(Phi))
        Phis.emplace_back(&Phi, V);
  if (Phis.empty() || !TTI.hasBranchDivergence(&F))
    return false;

  DominatorTree DT;
  CycleInfo CI;
  UniformityInfo UA = AMDGPU::computeUniformity(F, TTI, DT, CI);
  const SmallPtrSet<const Use *, 8> ReadFromOneLane(ScalarOperands.begin(),
                                                    ScalarOperands.end());
  auto MayBecomeScalar = [&](const Use &U) {
    const User *Result = U.getUser();
    return ReadFromOneLane.contains(&U) ||
           (!Result->getType()->isVoidTy() && UA.isUniform(Result));
  };

  bool Changed = false;
  for (auto [Phi, V] : Phis) {
    if (UA.isDivergent(Phi) || !DT.isReachableFromEntry(Phi->getParent()) ||
        none_of(Phi->uses(), MayBecomeScalar))
      continue;
    // The phi's own value keeps it uniform, also if flow blocks split it.
    const bool IsAtHand = DT.dominates(V, Phi);
    if ((!IsAtHand && isPlainlyScalar(V)) ||
        !mayJoinDivergedLanes(*Phi->getParent(), DT, UA))
      continue;
    for (Use &U : Phi->incoming_values())
      if (isUndef(U))
        U.set(IsAtHand ? V : Constant::getNullValue(Phi->getType()));
    Changed = true;
  }
  return Changed;
}
