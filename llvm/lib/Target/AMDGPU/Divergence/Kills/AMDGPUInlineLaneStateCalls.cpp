//===- AMDGPUInlineLaneStateCalls.cpp - Inline for the live mask ----------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A call passes exec and nothing else. So a callee takes helper lanes for
/// living ones, and its caller cannot learn that a lane has become a helper, or
/// that the last one has died. Where that matters and the callee is at hand, it
/// is inlined, whatever its attributes say:
///
/// - it kills or demotes;
/// - it takes derivatives or asks which lanes live, for a pixel shader;
/// - it may write memory, and the caller may run it in lanes that must not.
//
//===----------------------------------------------------------------------===//

#include "Divergence/Exec/AMDGPUEmptyExec.h"
#include "Divergence/Kills/AMDGPUHelperLanes.h"
#include "llvm/ADT/SCCIterator.h"
#include "llvm/Analysis/CallGraph.h"
#include "llvm/Analysis/InlineCost.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/Module.h"
#include "llvm/Pass.h"
#include "llvm/Support/Debug.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;
using AMDGPU::ExecUse;

#define DEBUG_TYPE "amdgpu-inline-lane-state-calls"

namespace {

/// What the callers of a function have to know.
struct Summary {
  bool Kills = false;
  bool SeesHelpers = false;
  bool LeavesTrace = false;
};

using SummaryMap = DenseMap<const Function *, Summary>;

} // namespace

/// Return the function that \p Call is sure to run, or null.
static Function *getCallee(const CallBase &Call) {
  Value *Target = Call.getCalledOperand();
  while (auto *Alias = dyn_cast<GlobalAlias>(Target)) {
    if (Alias->isInterposable())
      return nullptr;
    Target = Alias->getAliasee();
  }
  auto *F = dyn_cast<Function>(Target);
  return F && F->getFunctionType() == Call.getFunctionType() ? F : nullptr;
}

static bool seesHelpers(const Instruction &I) {
  const auto *II = dyn_cast<IntrinsicInst>(&I);
  return II && (II->getIntrinsicID() == Intrinsic::amdgcn_live_mask ||
                II->getIntrinsicID() == Intrinsic::amdgcn_ps_live ||
                AMDGPU::getExecUse(I).has(ExecUse::ReadsQuad |
                                          ExecUse::NeedsHelpers));
}

static Summary summarize(const Function &F, const SummaryMap &Callees) {
  Summary Own;
  for (const Instruction &I : instructions(F)) {
    Own.Kills |= AMDGPU::isKill(I);
    Own.LeavesTrace |= AMDGPU::getExecUse(I).has(ExecUse::NotForHelpers);
    Own.SeesHelpers |= seesHelpers(I);
    if (AMDGPU::isFunctionCall(I)) {
      Summary Callee = Callees.lookup(getCallee(cast<CallBase>(I)));
      Own.SeesHelpers |= Callee.SeesHelpers;
      Own.LeavesTrace |= Callee.LeavesTrace;
    }
  }
  return Own;
}

/// A callee with an entry token can be inlined only at a call with a token.
static CallBase *giveToken(CallBase *Call) {
  if (Call->getOperandBundle(LLVMContext::OB_convergencectrl) ||
      !isa<ConvergenceControlInst>(
          Call->getCalledFunction()->getEntryBlock().front()))
    return Call;
  Value *Token = IRBuilder<>(Call).CreateIntrinsic(
      Intrinsic::experimental_convergence_anchor, {}, {});
  CallBase *Controlled = CallBase::addOperandBundle(
      Call, LLVMContext::OB_convergencectrl,
      OperandBundleDef("convergencectrl", Token), Call->getIterator());
  Call->replaceAllUsesWith(Controlled);
  Call->eraseFromParent();
  return Controlled;
}

/// Inline the calls of \p F to those of \p Callees that \p Wanted picks, and
/// the calls that this brings in.
static bool inlineCalls(Function &F, const SummaryMap &Callees,
                        bool Summary::*Wanted) {
  SmallVector<CallBase *> Calls;
  for (Instruction &I :
       make_filter_range(instructions(F), AMDGPU::isFunctionCall))
    Calls.push_back(cast<CallBase>(&I));

  bool Changed = false;
  while (!Calls.empty()) {
    CallBase *Call = Calls.pop_back_val();
    Function *Callee = getCallee(*Call);
    if (!(Callees.lookup(Callee).*Wanted))
      continue;
    Call->setCalledFunction(Callee);
    Call = giveToken(Call);
    Changed = true;
    LLVM_DEBUG(dbgs() << "Inlining " << *Call << '\n');
    InlineFunctionInfo Info;
    InlineFunction(*Call, Info, /*MergeAttributes=*/true);
    append_range(Calls, Info.InlinedCallSites);
  }
  return Changed;
}

static bool runsInOtherLanes(const Function &F) {
  return AMDGPU::hasHelperLanes(F) ||
         any_of(instructions(F), [](const Instruction &I) {
           return AMDGPU::getExecUse(I).has(ExecUse::WidensExec);
         });
}

static bool inlineLaneStateCalls(Module &M) {
  if (none_of(M, [](const Function &F) {
        return !F.isDeclaration() && !F.use_empty();
      }))
    return false;

  // Callees come first. One that is recursive, or that the linker may replace,
  // gets no summary.
  CallGraph Graph(M);
  for (GlobalAlias &Alias : M.aliases())
    for (User *U : Alias.users())
      if (auto *Call = dyn_cast<CallBase>(U); Call && getCallee(*Call))
        Graph[Call->getFunction()]->addCalledFunction(Call,
                                                      Graph[getCallee(*Call)]);
  SummaryMap Callees;
  bool Changed = false;
  for (auto SCC = scc_begin(&Graph); !SCC.isAtEnd(); ++SCC) {
    for (CallGraphNode *Node : *SCC) {
      Function *F = Node->getFunction();
      if (!F || F->isDeclaration())
        continue;
      Changed |= inlineCalls(*F, Callees, &Summary::Kills);
      if (F->getCallingConv() == CallingConv::AMDGPU_PS)
        Changed |= inlineCalls(*F, Callees, &Summary::SeesHelpers);
      if (runsInOtherLanes(*F))
        Changed |= inlineCalls(*F, Callees, &Summary::LeavesTrace);
      if (!SCC.hasCycle() && !F->use_empty() && !F->isInterposable() &&
          isInlineViable(*F).isSuccess())
        Callees[F] = summarize(*F, Callees);
    }
  }
  return Changed;
}

PreservedAnalyses AMDGPUInlineLaneStateCallsPass::run(Module &M,
                                                      ModuleAnalysisManager &) {
  return inlineLaneStateCalls(M) ? PreservedAnalyses::none()
                                 : PreservedAnalyses::all();
}

namespace {

class AMDGPUInlineLaneStateCalls : public ModulePass {
public:
  static char ID;

  AMDGPUInlineLaneStateCalls() : ModulePass(ID) {}

  bool runOnModule(Module &M) override { return inlineLaneStateCalls(M); }
};

} // namespace

char AMDGPUInlineLaneStateCalls::ID = 0;
char &llvm::AMDGPUInlineLaneStateCallsID = AMDGPUInlineLaneStateCalls::ID;

INITIALIZE_PASS(AMDGPUInlineLaneStateCalls, DEBUG_TYPE,
                "AMDGPU inline the calls that need the live mask", false, false)
