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
/// - it makes the done export or sends the last message, for a caller that
///   kills;
/// - its result goes into a strict value, perhaps while lanes wait, or it makes
///   such a call itself;
/// - it may write memory, and the caller may run it in lanes that must not.
///
/// A call through a pointer first tests for each such function whose address is
/// taken. For recursion, see AMDGPULaneStateParameter.h.
//
//===----------------------------------------------------------------------===//

#include "Divergence/Exec/AMDGPUEmptyExec.h"
#include "Divergence/Kills/AMDGPUHelperLanes.h"
#include "Divergence/Kills/AMDGPULaneStateParameter.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/InlineCost.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/Module.h"
#include "llvm/Pass.h"
#include "llvm/Support/Debug.h"
#include "llvm/Transforms/Utils/CallPromotionUtils.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;
using namespace llvm::AMDGPU;

#define DEBUG_TYPE "amdgpu-inline-lane-state-calls"

/// Calls that each make several more grow exponentially when they are inlined.
static constexpr unsigned MaxInlinedInstructions = 2000;

namespace {

class LaneStateCalls {
public:
  explicit LaneStateCalls(Module &M);

  /// Inline the calls of \p F to functions with any of the uses \p Wanted, and
  /// the calls that this brings in.
  bool inlineCalls(Function &F, unsigned Wanted);

private:
  SmallVector<Function *, 1> getTargets(const CallBase &Call) const;
  bool isRecursive(const Function &F) const;
  void resolve(CallBase &Call, unsigned Wanted,
               SmallVectorImpl<CallBase *> &Direct) const;
  SmallVector<CallBase *> resolveAll(Function &F, unsigned Wanted) const;

  SmallVector<Function *> AddressTaken;
  DenseMap<const Function *, SmallSetVector<const Function *, 4>> Callers;
  /// A function that the linker may replace has none.
  DenseMap<const Function *, unsigned> Uses;
  LaneStateClones WithHelpers{true}, WithoutHelpers{false};
};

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

static unsigned getLaneStateUse(const Instruction &I) {
  const ExecUse Use = getExecUse(I);
  switch (getCalledIntrinsic(&I)) {
  case Intrinsic::amdgcn_wqm_demote:
    return MayDemote;
  case Intrinsic::amdgcn_live_mask:
  case Intrinsic::amdgcn_ps_live:
    return SeesHelpers;
  case Intrinsic::amdgcn_s_sendmsg:
  case Intrinsic::amdgcn_s_sendmsghalt:
    return Use.has(ExecUse::IsDuty) ? SendsDuty : 0;
  default:
    return (isKill(I) ? MayKill : 0) | (isDoneExport(I) ? MakesDoneExport : 0) |
           (Use.has(ExecUse::NotForHelpers) ? LeavesTrace : 0) |
           (Use.has(ExecUse::ReadsQuad | ExecUse::NeedsHelpers) ? SeesHelpers
                                                                : 0);
  }
}

/// Return the calls of \p F that may run in a strict mode. Each overwrites
/// VGPRs in which waiting lanes keep their values.
static SmallVector<const Instruction *> findStrictCalls(const Function &F) {
  SetVector<const Instruction *> Strict;
  for (const Instruction &I : instructions(F))
    if (getExecUse(I).has(ExecUse::WidensExec))
      Strict.insert(&I);
  for (unsigned N = 0; N != Strict.size(); ++N)
    for (const Value *V : Strict[N]->operand_values())
      if (const auto *Source = dyn_cast<Instruction>(V))
        Strict.insert(Source);
  Strict.remove_if([](const Instruction *I) { return !isFunctionCall(*I); });
  return to_vector(Strict);
}

static bool mayCallOverWaitingLanes(const Function &F) {
  return any_of(findStrictCalls(F), [](const Instruction *Call) {
    return !Call->getParent()->isEntryBlock();
  });
}

SmallVector<Function *, 1>
LaneStateCalls::getTargets(const CallBase &Call) const {
  if (Function *Callee = getCallee(Call))
    return {Callee};
  if (!Call.isIndirectCall())
    return {};
  return to_vector<1>(make_filter_range(AddressTaken, [&](const Function *F) {
    return F->getFunctionType() == Call.getFunctionType() &&
           F->getCallingConv() == Call.getCallingConv();
  }));
}

LaneStateCalls::LaneStateCalls(Module &M) {
  for (Function &F : M)
    if (!F.isDeclaration() && F.hasAddressTaken())
      AddressTaken.push_back(&F);

  SmallVector<std::pair<const Function *, unsigned>> Worklist;
  for (const Function &F : M) {
    if (F.use_empty())
      continue;
    unsigned Own =
        F.isDeclaration() || F.getReturnType()->isVoidTy() ? 0 : HasResult;
    if (!findStrictCalls(F).empty())
      Own |= CallsStrictly;
    for (const Instruction &I : instructions(F)) {
      Own |= getLaneStateUse(I);
      if (isFunctionCall(I))
        for (const Function *Target : getTargets(cast<CallBase>(I)))
          Callers[Target].insert(&F);
    }
    Worklist.emplace_back(&F, Own);
  }
  while (!Worklist.empty()) {
    auto [F, More] = Worklist.pop_back_val();
    if (F->isInterposable() || !(More & ~Uses[F]))
      continue;
    Uses[F] |= More;
    for (const Function *Caller : Callers[F])
      Worklist.emplace_back(Caller, More);
  }
}

bool LaneStateCalls::isRecursive(const Function &F) const {
  SmallSetVector<const Function *, 4> Above = Callers.lookup(&F);
  for (unsigned I = 0; I != Above.size(); ++I)
    Above.set_union(Callers.lookup(Above[I]));
  return Above.contains(&F);
}

/// Add to \p Direct a direct call for each target of \p Call that has any of
/// the uses \p Wanted.
void LaneStateCalls::resolve(CallBase &Call, unsigned Wanted,
                             SmallVectorImpl<CallBase *> &Direct) const {
  for (Function *Target : getTargets(Call)) {
    if (!(Uses.lookup(Target) & Wanted))
      continue;
    CallBase &ToTarget =
        Call.isIndirectCall() ? promoteCallWithIfThenElse(Call, Target) : Call;
    ToTarget.setCalledFunction(Target);
    Direct.push_back(&ToTarget);
  }
}

SmallVector<CallBase *> LaneStateCalls::resolveAll(Function &F,
                                                   unsigned Wanted) const {
  SmallVector<CallBase *> Direct;
  for (Instruction *I : to_vector(make_pointer_range(instructions(F))))
    if (isFunctionCall(*I))
      resolve(cast<CallBase>(*I), Wanted, Direct);
  return Direct;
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

bool LaneStateCalls::inlineCalls(Function &F, unsigned Wanted) {
  SmallVector<CallBase *> Calls = resolveAll(F, Wanted);
  if (Calls.empty())
    return false;
  const bool HasHelpers =
      F.getCallingConv() == CallingConv::AMDGPU_PS &&
      (hasHelperLanes(F) || any_of(Calls, [&](const CallBase *Call) {
         return Uses.lookup(Call->getCalledFunction()) & SeesHelpers;
       }));
  LaneStateClones &Clones = HasHelpers ? WithHelpers : WithoutHelpers;
  unsigned Inlined = 0;
  while (!Calls.empty()) {
    CallBase *Call = Calls.pop_back_val();
    LLVM_DEBUG(dbgs() << "Inlining " << *Call << '\n');
    Function *Callee = Call->getCalledFunction(), *Wrapper = nullptr;
    if (Inlined > MaxInlinedInstructions || isRecursive(*Callee) ||
        !isInlineViable(*Callee).isSuccess()) {
      // A clone helps only a callee that depends on the lane's state.
      if (!(Uses.lookup(Callee) & Wanted & StateUses))
        continue;
      Wrapper = Clones.createWrapper(
          *Callee, Uses.lookup(Callee),
          [&](Function &Clone) { return resolveAll(Clone, /*Wanted=*/~0U); });
      Call->setCalledFunction(Wrapper);
    }
    Inlined += Callee->getInstructionCount();
    InlineFunctionInfo Info;
    InlineFunction(*giveToken(Call), Info, /*MergeAttributes=*/!Wrapper);
    if (Wrapper)
      Wrapper->eraseFromParent();
    for (CallBase *Inner : Info.InlinedCallSites)
      resolve(*Inner, Wanted, Calls);
  }
  return true;
}

static bool inlineLaneStateCalls(Module &M) {
  if (none_of(M, [](const Function &F) {
        return !F.isDeclaration() && !F.use_empty();
      }))
    return false;

  LaneStateCalls Calls(M);
  bool Changed = false;
  // Callers come first, while the bodies that they take are as they were.
  SmallVector<Function *> Functions(make_pointer_range(M));
  stable_sort(Functions, [](const Function *A, const Function *B) {
    return A->use_empty() > B->use_empty();
  });
  for (Function *F : Functions) {
    const bool IsPixelShader = F->getCallingConv() == CallingConv::AMDGPU_PS;
    if (F->use_empty() || !F->hasLocalLinkage())
      Changed |= Calls.inlineCalls(*F, MayKill | MayDemote | CallsStrictly |
                                           (IsPixelShader ? SeesHelpers : 0));
    if (any_of(instructions(*F), isKill))
      Changed |= Calls.inlineCalls(*F, MakesDoneExport | SendsDuty);
    if (runsInOtherLanes(*F))
      Changed |= Calls.inlineCalls(
          *F, LeavesTrace | (mayCallOverWaitingLanes(*F) ? HasResult : 0));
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
