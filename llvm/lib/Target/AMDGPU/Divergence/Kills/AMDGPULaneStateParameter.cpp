//===- AMDGPULaneStateParameter.cpp - Kills in recursion ------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "AMDGPULaneStateParameter.h"
#include "Divergence/Exec/AMDGPUEmptyExec.h"
#include "Divergence/Exec/AMDGPUExecUse.h"
#include "SIDefines.h"
#include "llvm/IR/AttributeMask.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/AMDGPUAddrSpace.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;
using namespace llvm::AMDGPU;

namespace {
enum LaneState : unsigned {
  Live,
  Helper,
  /// A helper whose quad needs none. It returns at once, as a killed lane does.
  Idle,
  Killed
};

/// The dwords that the new parameter points to.
enum StateWord : unsigned {
  StateOfLane,
  /// Which done export the lane has made, counted from 1.
  ExportNumber,
  FirstExportValue,
  NumStateWords = FirstExportValue + 4
};
} // namespace

static Value *loadState(IRBuilder<> &B, Value *State) {
  return B.CreateLoad(B.getInt32Ty(), State);
}

static Value *isIn(IRBuilder<> &B, Value *State, LaneState Wanted) {
  return B.CreateICmpEQ(loadState(B, State), B.getInt32(Wanted));
}

/// Return from the function at \p B if the lane has nothing more to do.
static void returnIfDone(IRBuilder<> &B, Value *State) {
  Instruction *End = SplitBlockAndInsertIfThen(
      B.CreateICmpUGE(loadState(B, State), B.getInt32(Idle)),
      B.GetInsertPoint(), /*Unreachable=*/true);
  Type *Result = End->getFunction()->getReturnType();
  ReplaceInstWithInst(
      End, ReturnInst::Create(B.getContext(), Result->isVoidTy()
                                                  ? nullptr
                                                  : PoisonValue::get(Result)));
}

static void runOnlyIfLive(Instruction &I, Value *State) {
  IRBuilder<> B(&I);
  BasicBlock *Head = I.getParent();
  Value *MayRun = isIn(B, State, Live);
  // Scratch is the lane's own, and a helper needs it.
  if (const Use *Pointer = getWrittenPointer(I);
      Pointer &&
      Pointer->get()->getType() == B.getPtrTy(AMDGPUAS::FLAT_ADDRESS))
    MayRun = B.CreateOr(MayRun, B.CreateIntrinsic(Intrinsic::amdgcn_is_private,
                                                  {}, Pointer->get()));
  // A helper goes on with any value, but not with poison. It must not wait in a
  // loop for an exchange to succeed.
  Value *Otherwise =
      I.use_empty() ? nullptr : Constant::getNullValue(I.getType());
  if (auto *Exchange = dyn_cast<AtomicCmpXchgInst>(&I); Exchange && Otherwise)
    Otherwise = B.CreateInsertValue(
        B.CreateInsertValue(Otherwise, Exchange->getCompareOperand(), 0),
        B.getTrue(), 1);
  Instruction *Then =
      SplitBlockAndInsertIfThen(MayRun, &I, /*Unreachable=*/false);
  B.SetInsertPoint(I.getNextNode());
  I.moveBefore(Then);
  if (!Otherwise)
    return;
  PHINode *Result = B.CreatePHI(I.getType(), 2);
  I.replaceAllUsesWith(Result);
  Result->addIncoming(&I, Then->getParent());
  Result->addIncoming(Otherwise, Head);
}

static Value *getWord(IRBuilder<> &B, Value *State, unsigned Word) {
  return B.CreateConstInBoundsGEP1_32(B.getInt32Ty(), State, Word);
}

/// Other stages have no null export, and may make two done exports.
static bool isLastExportOfPixel(const Instruction &I) {
  if (!isDoneExport(I))
    return false;
  uint64_t Target = cast<ConstantInt>(I.getOperand(0))->getZExtValue();
  return Target < Exp::ET_POS0 || Target == Exp::ET_DUAL_SRC_BLEND0 ||
         Target == Exp::ET_DUAL_SRC_BLEND1;
}

/// After such a call, no wrapper would get to make an export.
static bool calleeMayEndProgram(const Module &M) {
  const Function *End =
      M.getFunction(Intrinsic::getName(Intrinsic::amdgcn_endpgm));
  return End && any_of(End->users(), [](const User *U) {
           return !cast<Instruction>(U)->getFunction()->use_empty();
         });
}

/// They follow the target and the enable mask, and precede done and vm.
static MutableArrayRef<Use> getExportedValues(CallInst &Export) {
  return {Export.arg_begin() + 2, Export.arg_end() - 2};
}

/// Replace \p Export by stores to \p State, and add a copy of it to \p Exports.
static void deferExport(CallInst &Export, Value *State,
                        SmallVectorImpl<unique_value> &Exports) {
  IRBuilder<> B(&Export);
  B.CreateStore(B.getInt32(Exports.size() + 1),
                getWord(B, State, ExportNumber));
  for (auto [Index, U] : enumerate(getExportedValues(Export))) {
    B.CreateStore(U, getWord(B, State, FirstExportValue + Index));
    U.set(PoisonValue::get(U->getType()));
  }
  Exports.emplace_back(CallInst::Create(Export.getCalledFunction(),
                                        SmallVector<Value *>(Export.args())));
  Export.eraseFromParent();
}

/// Let each lane make that of \p Exports which it has noted in \p State.
static void makeExports(IRBuilder<> &B, Value *State,
                        ArrayRef<unique_value> Exports) {
  Instruction *End = &*B.GetInsertPoint();
  Value *Number = B.CreateLoad(B.getInt32Ty(), getWord(B, State, ExportNumber));
  for (auto [Known, Copy] : enumerate(Exports)) {
    B.SetInsertPoint(SplitBlockAndInsertIfThen(
        B.CreateICmpEQ(Number, B.getInt32(Known + 1)), End,
        /*Unreachable=*/false));
    auto *Export = cast<CallInst>(cast<CallInst>(*Copy).clone());
    for (auto [Index, U] : enumerate(getExportedValues(*Export)))
      U.set(B.CreateLoad(U->getType(),
                         getWord(B, State, FirstExportValue + Index)));
    B.Insert(Export);
    B.SetInsertPoint(End);
  }
}

static void useState(Instruction &I, Value *State, bool HasHelpers) {
  IRBuilder<> B(&I);
  const ExecUse Use = getExecUse(I);
  if (isKill(I)) {
    bool IsDemote = getCalledIntrinsic(&I) == Intrinsic::amdgcn_wqm_demote;
    Value *Next = B.CreateSelect(I.getOperand(0), loadState(B, State),
                                 B.getInt32(IsDemote ? Helper : Killed));
    if (IsDemote) {
      Value *IsNeeded = B.CreateICmpEQ(Next, B.getInt32(Live));
      if (HasHelpers)
        IsNeeded = B.CreateIntrinsic(Intrinsic::amdgcn_wqm_vote, {}, IsNeeded);
      Next = B.CreateSelect(IsNeeded, Next, B.getInt32(Idle));
    }
    B.CreateStore(Next, State);
    returnIfDone(B, State);
    I.eraseFromParent();
  } else if (getCalledIntrinsic(&I) == Intrinsic::amdgcn_live_mask ||
             getCalledIntrinsic(&I) == Intrinsic::amdgcn_ps_live) {
    I.replaceAllUsesWith(isIn(B, State, Live));
    I.eraseFromParent();
  } else if (Use.has(ExecUse::NotForHelpers) && !isFunctionCall(I)) {
    runOnlyIfLive(I, State);
  } else if (auto *Call = dyn_cast<CallInst>(&I)) {
    // The clone's parameters are no longer those of a function that it calls.
    Call->setTailCall(false);
  }
}

static CallInst *callClone(IRBuilder<> &B, Function *Clone,
                           SmallVector<Value *> Args, Value *State,
                           ArrayRef<OperandBundleDef> Bundles = {}) {
  Args.push_back(State);
  CallInst *Call = B.CreateCall(Clone, Args, Bundles);
  Call->setCallingConv(Clone->getCallingConv());
  Call->setAttributes(
      Clone->getAttributes().removeFnAttributes(B.getContext()));
  return Call;
}

Function *LaneStateClones::getClone(Function &F, Resolver Resolve) {
  if (Function *Known = Clones.lookup(&F))
    return Known;

  SmallVector<Type *> Params(F.getFunctionType()->params());
  Params.push_back(F.getDataLayout().getAllocaPtrType(F.getContext()));
  Function *Clone = Function::Create(
      FunctionType::get(F.getReturnType(), Params, F.isVarArg()),
      GlobalValue::ExternalLinkage, F.getName() + ".lane.state", F.getParent());
  Clones[&F] = Clone;
  ValueToValueMapTy Map;
  for (auto [From, To] : zip(F.args(), Clone->args()))
    Map[&From] = &To;
  SmallVector<ReturnInst *> Returns;
  CloneFunctionInto(Clone, &F, Map, CloneFunctionChangeType::GlobalChanges,
                    Returns);
  Clone->setLinkage(GlobalValue::InternalLinkage);
  // It now uses the state, and a killed lane returns anything.
  Clone->removeFnAttr(Attribute::Memory);
  Clone->setConvergent();
  // A derivative may turn on lanes that have passed no argument.
  Clone->addParamAttr(F.arg_size(), Attribute::InReg);
  Clone->removeFnAttr(Attribute::NoReturn);
  Clone->removeRetAttrs(AttributeFuncs::getUBImplyingAttributes());

  Value *State = Clone->getArg(F.arg_size());
  SmallVector<CallBase *> Calls = Resolve(*Clone);
  for (Instruction *I : to_vector(make_pointer_range(instructions(*Clone)))) {
    const bool IsDeferred =
        isLastExportOfPixel(*I) && !calleeMayEndProgram(*F.getParent());
    useState(*I, State, HasHelpers);
    if (IsDeferred)
      deferExport(cast<CallInst>(*I), State, Exports);
  }
  for (CallBase *Call : Calls) {
    IRBuilder<> B(Call);
    SmallVector<OperandBundleDef> Bundles;
    Call->getOperandBundlesAsDefs(Bundles);
    Call->replaceAllUsesWith(
        callClone(B, getClone(*Call->getCalledFunction(), Resolve),
                  SmallVector<Value *>(Call->args()), State, Bundles));
    returnIfDone(B, State);
    Call->eraseFromParent();
  }
  return Clone;
}

Function *LaneStateClones::createWrapper(Function &F, unsigned Uses,
                                         Resolver Resolve) {
  Function *Wrapper = Function::Create(
      F.getFunctionType(), GlobalValue::InternalLinkage, "", F.getParent());
  IRBuilder<> B(BasicBlock::Create(F.getContext(), "", Wrapper));
  const bool MayExport = Uses & MakesDoneExport;
  Value *State = B.CreateAlloca(
      ArrayType::get(B.getInt32Ty(), MayExport ? NumStateWords : 1U));
  if (MayExport)
    B.CreateStore(B.getInt32(0), getWord(B, State, ExportNumber));
  B.CreateStore(
      B.CreateSelect(B.CreateIntrinsic(Intrinsic::amdgcn_live_mask, {}, {}),
                     B.getInt32(Live), B.getInt32(Helper)),
      State);
  Value *Result = callClone(
      B, getClone(F, Resolve),
      SmallVector<Value *>(make_pointer_range(Wrapper->args())), State);
  B.SetInsertPoint(B.Insert(ReturnInst::Create(
      F.getContext(), Result->getType()->isVoidTy() ? nullptr : Result)));
  if (MayExport)
    makeExports(B, State, Exports);

  Value *After = loadState(B, State);
  // Asking for it in whole quads keeps the helpers on during the call.
  const bool IsInQuads = HasHelpers && (Uses & SeesHelpers);
  if (IsInQuads)
    After = B.CreateUnaryIntrinsic(Intrinsic::amdgcn_wqm, After);
  if (IsInQuads || (Uses & MayKill))
    B.CreateIntrinsic(Intrinsic::amdgcn_kill, {},
                      B.CreateICmpNE(After, B.getInt32(Killed)));
  if (Uses & MayDemote)
    B.CreateIntrinsic(Intrinsic::amdgcn_wqm_demote, {},
                      B.CreateICmpEQ(After, B.getInt32(Live)));
  return Wrapper;
}
