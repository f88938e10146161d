//===- AMDGPULowerLateKills.cpp - Kills after the done export -------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A lane that has made its done export stays in the live mask, so the early
/// exit never follows with a second one. Its pixel is handed on, and all that a
/// kill can still do is stop it. For that lane the kill becomes a return.
//
//===----------------------------------------------------------------------===//

#include "AMDGPULowerLateKills.h"
#include "AMDGPUKillGuards.h"
#include "llvm/ADT/DepthFirstIterator.h"
#include "llvm/Analysis/InstSimplifyFolder.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/Module.h"
#include "llvm/Pass.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/SSAUpdater.h"

using namespace llvm;

#define DEBUG_TYPE "amdgpu-lower-late-kills"

static bool isDoneExport(const Instruction &I) {
  const auto *Call = dyn_cast<IntrinsicInst>(&I);
  if (!Call || (Call->getIntrinsicID() != Intrinsic::amdgcn_exp &&
                Call->getIntrinsicID() != Intrinsic::amdgcn_exp_compr))
    return false;
  // The last two operands are done and vm.
  return cast<Constant>(Call->getArgOperand(Call->arg_size() - 2))
      ->isOneValue();
}

/// Return each kill that may follow a done export, with whether it does.
static SmallVector<std::pair<Instruction *, Value *>>
findLateKills(Function &F) {
  ConstantInt *True = ConstantInt::getTrue(F.getContext());
  SSAUpdater Exported;
  Exported.Initialize(True->getType(), "exported");
  Exported.AddAvailableValue(&F.getEntryBlock(),
                             ConstantInt::getFalse(F.getContext()));

  df_iterator_default_set<BasicBlock *> Seen;
  SmallPtrSet<BasicBlock *, 8> AfterExport;
  for (BasicBlock &BB : F) {
    if (none_of(BB, isDoneExport))
      continue;
    Exported.AddAvailableValue(&BB, True);
    for (BasicBlock *Succ : successors(&BB))
      for (BasicBlock *Later : depth_first_ext(Succ, Seen))
        AfterExport.insert(Later);
  }

  SmallVector<std::pair<Instruction *, Value *>> Kills;
  for (BasicBlock &BB : F) {
    bool ExportedHere = false;
    for (Instruction &I : BB) {
      ExportedHere |= isDoneExport(I);
      if (!AMDGPU::isKill(I))
        continue;
      if (ExportedHere)
        Kills.emplace_back(&I, True);
      else if (AfterExport.contains(&BB))
        Kills.emplace_back(&I, Exported.GetValueInMiddleOfBlock(&BB));
    }
  }
  return Kills;
}

/// Splitting the entry block above an alloca would make it dynamic.
static void hoistStaticAllocas(BasicBlock &Entry) {
  BasicBlock::iterator Top = Entry.getFirstNonPHIOrDbgOrAlloca();
  for (Instruction &I : make_early_inc_range(make_range(Top, Entry.end())))
    if (auto *Alloca = dyn_cast<AllocaInst>(&I);
        Alloca && Alloca->isStaticAlloca())
      Alloca->moveBefore(&*Top);
}

namespace {

class AMDGPULowerLateKills : public FunctionPass {
public:
  static char ID;

  AMDGPULowerLateKills() : FunctionPass(ID) {}

  /// The declaration says that a demote reads no memory, which lets a store
  /// after it make one before it dead. But the demoted lanes skip the second.
  bool doInitialization(Module &M) override {
    Function *Demote =
        M.getFunction(Intrinsic::getName(Intrinsic::amdgcn_wqm_demote));
    if (Demote)
      Demote->setMemoryEffects(Demote->getMemoryEffects() |
                               MemoryEffects::readOnly());
    return Demote;
  }

  bool runOnFunction(Function &F) override {
    // A shader that returns values leaves the done export to its epilog.
    if (F.getCallingConv() != CallingConv::AMDGPU_PS ||
        !F.getReturnType()->isVoidTy())
      return false;

    auto Kills = findLateKills(F);
    if (Kills.empty())
      return false;

    hoistStaticAllocas(F.getEntryBlock());
    IRBuilder<InstSimplifyFolder> B(F.getContext(),
                                    InstSimplifyFolder(F.getDataLayout()));
    for (auto [Kill, Exported] : Kills) {
      B.SetInsertPoint(Kill);
      Value *Keep = Kill->getOperand(0);
      Value *Stop = B.CreateAnd(Exported, B.CreateNot(Keep));
      Instruction *End =
          SplitBlockAndInsertIfThen(Stop, Kill, /*Unreachable=*/true);
      ReplaceInstWithInst(End, ReturnInst::Create(F.getContext()));
      if (Exported == B.getTrue())
        Kill->eraseFromParent();
    }
    return true;
  }
};

} // namespace

char AMDGPULowerLateKills::ID = 0;
char &llvm::AMDGPULowerLateKillsID = AMDGPULowerLateKills::ID;

INITIALIZE_PASS(AMDGPULowerLateKills, DEBUG_TYPE,
                "AMDGPU lower kills after the done export", false, false)
