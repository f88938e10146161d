//===- AMDGPUConvergenceTokens.cpp - Lower convergence tokens -------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "AMDGPUConvergenceTokens.h"
#include "Divergence/Exec/AMDGPUEmptyExec.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/CodeGen/MachineFunctionPass.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"
#include "llvm/IR/CycleInfo.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Pass.h"
#include "llvm/Support/Debug.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace llvm::PatternMatch;

#define DEBUG_TYPE "amdgpu-lower-convergence-tokens"

static SmallVector<Instruction *> findTokens(Function &F) {
  SmallVector<Instruction *> Tokens;
  for (Instruction &I : instructions(F))
    if (isa<ConvergenceControlInst>(I))
      Tokens.push_back(&I);
  return Tokens;
}

bool AMDGPU::dropConvergenceTokens(Function &F) {
  SmallVector<Instruction *> Tokens = findTokens(F);
  for (Instruction *Token : Tokens) {
    for (User *U : make_early_inc_range(Token->users())) {
      auto *Call = cast<CallBase>(U);
      if (isa<ConvergenceControlInst>(Call))
        continue;
      CallBase *Plain = CallBase::removeOperandBundle(
          Call, LLVMContext::OB_convergencectrl, Call->getIterator());
      Plain->copyMetadata(*Call);
      Plain->takeName(Call);
      Call->replaceAllUsesWith(Plain);
      Call->eraseFromParent();
    }
  }
  for (Instruction *Token : Tokens)
    Token->dropAllReferences();
  for (Instruction *Token : Tokens)
    Token->eraseFromParent();
  return !Tokens.empty();
}

bool AMDGPU::dropTokensUnlessAllHaveOne(Function &F) {
  auto LacksToken = [](const Instruction &I) {
    const auto *Call = dyn_cast<CallBase>(&I);
    return Call && Call->isConvergent() && !isa<ConvergenceControlInst>(Call) &&
           !Call->getOperandBundle(LLVMContext::OB_convergencectrl);
  };
  return any_of(instructions(F), LacksToken) && dropConvergenceTokens(F);
}

static bool isToken(const MachineInstr &MI) {
  return is_contained({TargetOpcode::CONVERGENCECTRL_ANCHOR,
                       TargetOpcode::CONVERGENCECTRL_ENTRY,
                       TargetOpcode::CONVERGENCECTRL_LOOP},
                      MI.getOpcode());
}

bool AMDGPU::dropConvergenceTokens(MachineFunction &MF, bool Always) {
  MachineRegisterInfo &MRI = MF.getRegInfo();
  SmallSetVector<MachineInstr *, 8> Own;
  SmallVector<const MachineInstr *> Others;
  for (MachineBasicBlock &MBB : MF) {
    for (MachineInstr &MI : MBB) {
      if (isToken(MI) || MI.getOpcode() == TargetOpcode::CONVERGENCECTRL_GLUE)
        Own.insert(&MI);
      else
        Others.push_back(&MI);
    }
  }

  // A token has no value to show.
  for (MachineInstr *MI : Own)
    if (isToken(*MI))
      MRI.markUsesInDebugValueAsUndef(MI->getOperand(0).getReg());

  auto IsTokenUse = [&](const MachineOperand &MO) {
    return MO.isReg() && MO.getReg().isVirtual() &&
           Own.contains(MRI.getUniqueVRegDef(MO.getReg()));
  };
  if (Own.empty() || (!Always && all_of(Others, [&](const MachineInstr *MI) {
        return MI->isConvergent() == any_of(MI->operands(), IsTokenUse);
      })))
    return false;

  for (MachineInstr *Token :
       make_filter_range(Own, [](auto *MI) { return isToken(*MI); })) {
    Register Reg = Token->getOperand(0).getReg();
    while (!MRI.use_empty(Reg)) {
      MachineOperand &Use = *MRI.use_begin(Reg);
      Use.getParent()->removeOperand(Use.getOperandNo());
    }
  }
  for (MachineInstr *MI : Own)
    MI->eraseFromParent();
  return true;
}

/// Put \p Use into the cycle of \p Header. No pass before selection folds the
/// condition, and it is uniform.
static void addUntakenBackEdge(Instruction &Use, BasicBlock &Header) {
  LLVM_DEBUG(dbgs() << "Extending the cycle of " << Header.getName() << " to "
                    << Use << '\n');
  BasicBlock *BB = Use.getParent();
  BasicBlock *Rest = BB->splitBasicBlock(Use.getNextNode(), "token.end");
  Instruction *Old = BB->getTerminator();
  IRBuilder<> B(Old);
  Value *Zero = B.CreateIntrinsic(Intrinsic::amdgcn_readfirstlane,
                                  B.getInt32Ty(), B.getInt32(0));
  B.CreateCondBr(B.CreateIsNotNull(Zero, "never"), &Header, Rest);
  Old->eraseFromParent();
  for (PHINode &Phi : Header.phis())
    Phi.addIncoming(PoisonValue::get(Phi.getType()), BB);
}

bool AMDGPU::removeUntakenBackEdges(Function &F) {
  bool Changed = false;
  for (BasicBlock &BB : F) {
    auto *Br = dyn_cast<BranchInst>(BB.getTerminator());
    ICmpInst::Predicate Pred;
    if (!Br || !Br->isConditional() ||
        !match(Br->getCondition(),
               m_ICmp(Pred,
                      m_Intrinsic<Intrinsic::amdgcn_readfirstlane>(m_Zero()),
                      m_Zero())))
      continue;
    Value *Never = Br->getCondition();
    Br->setCondition(
        ConstantInt::getBool(F.getContext(), CmpInst::isTrueWhenEqual(Pred)));
    RecursivelyDeleteTriviallyDeadInstructions(Never);
    Changed |= ConstantFoldTerminator(&BB);
  }
  if (Changed)
    EliminateUnreachableBlocks(F);
  return Changed;
}

/// Return true if selection hands the token of \p Call on to its instruction,
/// and puts no loop around that.
static bool canCarryToken(const CallBase &Call) {
  if (!isa<IntrinsicInst>(Call))
    return Call.getCalledFunction() &&
           !Call.getAttributes().hasAttrSomewhere(Attribute::InReg);
  return isa<ConvergenceControlInst>(Call) ||
         is_contained({Intrinsic::amdgcn_readfirstlane,
                       Intrinsic::amdgcn_readlane, Intrinsic::amdgcn_writelane},
                      Call.getIntrinsicID());
}

static bool lowerConvergenceTokens(Function &F) {
  SmallVector<Instruction *> Tokens = findTokens(F);
  if (Tokens.empty())
    return false;

  CycleInfo CI;
  CI.compute(F);
  // A guard after a kill may skip a token, which can have no phi.
  bool CanStay =
      none_of(instructions(F), AMDGPU::isKill) && !AMDGPU::callsMayKill(F);
  // The last use in a block brings the others along.
  MapVector<std::pair<BasicBlock *, const Cycle *>, Instruction *> LastUses;
  for (Instruction *Token : Tokens) {
    const Cycle *Own = CI.getCycle(Token->getParent());
    for (User *U : Token->users()) {
      auto *Call = cast<CallBase>(U);
      CanStay &= canCarryToken(*Call);
      if (!Own || Own->contains(Call->getParent()) || Call->isTerminator())
        continue;
      Instruction *&Last = LastUses[{Call->getParent(), Own}];
      if (!Last || Last->comesBefore(Call))
        Last = Call;
    }
  }
  if (CanStay && LastUses.empty())
    return false;

  for (auto [Place, Use] : LastUses) {
    if (auto *Call = dyn_cast<CallInst>(Use))
      Call->setTailCall(false);
    addUntakenBackEdge(*Use, *Place.second->getHeader());
  }
  return AMDGPU::dropConvergenceTokens(F);
}

PreservedAnalyses
AMDGPULowerConvergenceTokensPass::run(Function &F, FunctionAnalysisManager &) {
  return lowerConvergenceTokens(F) ? PreservedAnalyses::none()
                                   : PreservedAnalyses::all();
}

namespace {

class AMDGPULowerConvergenceTokens : public FunctionPass {
public:
  static char ID;

  AMDGPULowerConvergenceTokens() : FunctionPass(ID) {}

  bool runOnFunction(Function &F) override { return lowerConvergenceTokens(F); }
};

} // namespace

char AMDGPULowerConvergenceTokens::ID = 0;
char &llvm::AMDGPULowerConvergenceTokensID = AMDGPULowerConvergenceTokens::ID;

INITIALIZE_PASS(AMDGPULowerConvergenceTokens, DEBUG_TYPE,
                "AMDGPU lower convergence tokens", false, false)

namespace {

class SIDropConvergenceTokens : public MachineFunctionPass {
public:
  static char ID;

  SIDropConvergenceTokens() : MachineFunctionPass(ID) {}

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.setPreservesCFG();
    MachineFunctionPass::getAnalysisUsage(AU);
  }

  bool runOnMachineFunction(MachineFunction &MF) override {
    return AMDGPU::dropConvergenceTokens(MF, /*Always=*/true);
  }
};

} // namespace

char SIDropConvergenceTokens::ID = 0;
char &llvm::SIDropConvergenceTokensID = SIDropConvergenceTokens::ID;

INITIALIZE_PASS(SIDropConvergenceTokens, "si-drop-convergence-tokens",
                "SI drop convergence tokens", false, false)
