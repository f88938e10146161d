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
#include "llvm/IR/AttributeMask.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;
using namespace llvm::AMDGPU;

namespace {
enum LaneState : unsigned { Live, Helper, Killed };
} // namespace

static Value *loadState(IRBuilder<> &B, Value *State) {
  return B.CreateLoad(B.getInt32Ty(), State);
}

static Value *isIn(IRBuilder<> &B, Value *State, LaneState Wanted) {
  return B.CreateICmpEQ(loadState(B, State), B.getInt32(Wanted));
}

/// Return from the function at \p B if the lane was killed.
static void returnIfKilled(IRBuilder<> &B, Value *State) {
  Instruction *End = SplitBlockAndInsertIfThen(
      isIn(B, State, Killed), B.GetInsertPoint(), /*Unreachable=*/true);
  Type *Result = End->getFunction()->getReturnType();
  ReplaceInstWithInst(
      End, ReturnInst::Create(B.getContext(), Result->isVoidTy()
                                                  ? nullptr
                                                  : PoisonValue::get(Result)));
}

static void runOnlyIfLive(Instruction &I, Value *State) {
  IRBuilder<> B(&I);
  BasicBlock *Head = I.getParent();
  Instruction *Then = SplitBlockAndInsertIfThen(isIn(B, State, Live), &I,
                                                /*Unreachable=*/false);
  B.SetInsertPoint(I.getNextNode());
  I.moveBefore(Then);
  if (I.use_empty())
    return;
  // A helper goes on with any value, but not with poison.
  PHINode *Result = B.CreatePHI(I.getType(), 2);
  I.replaceAllUsesWith(Result);
  Result->addIncoming(&I, Then->getParent());
  Result->addIncoming(Constant::getNullValue(I.getType()), Head);
}

static void useState(Instruction &I, Value *State) {
  IRBuilder<> B(&I);
  const ExecUse Use = getExecUse(I);
  if (isKill(I)) {
    bool IsDemote = getCalledIntrinsic(&I) == Intrinsic::amdgcn_wqm_demote;
    B.CreateStore(B.CreateSelect(I.getOperand(0), loadState(B, State),
                                 B.getInt32(IsDemote ? Helper : Killed)),
                  State);
    if (!IsDemote)
      returnIfKilled(B, State);
    I.eraseFromParent();
  } else if (getCalledIntrinsic(&I) == Intrinsic::amdgcn_live_mask) {
    I.replaceAllUsesWith(isIn(B, State, Live));
    I.eraseFromParent();
  } else if (Use.has(ExecUse::NotForHelpers) && !isFunctionCall(I)) {
    runOnlyIfLive(I, State);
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
      GlobalValue::InternalLinkage, F.getName() + ".lane.state", F.getParent());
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
  Clone->removeFnAttr(Attribute::NoReturn);
  Clone->removeRetAttrs(AttributeFuncs::getUBImplyingAttributes());

  Value *State = Clone->getArg(F.arg_size());
  SmallVector<CallBase *> Calls = Resolve(*Clone);
  for (Instruction *I : to_vector(make_pointer_range(instructions(*Clone))))
    useState(*I, State);
  for (CallBase *Call : Calls) {
    IRBuilder<> B(Call);
    SmallVector<OperandBundleDef> Bundles;
    Call->getOperandBundlesAsDefs(Bundles);
    Call->replaceAllUsesWith(
        callClone(B, getClone(*Call->getCalledFunction(), Resolve),
                  SmallVector<Value *>(Call->args()), State, Bundles));
    returnIfKilled(B, State);
    Call->eraseFromParent();
  }
  return Clone;
}

Function *LaneStateClones::createWrapper(Function &F, unsigned Uses,
                                         Resolver Resolve) {
  Function *Wrapper = Function::Create(
      F.getFunctionType(), GlobalValue::InternalLinkage, "", F.getParent());
  IRBuilder<> B(BasicBlock::Create(F.getContext(), "", Wrapper));
  Value *State = B.CreateAlloca(B.getInt32Ty());
  B.CreateStore(
      B.CreateSelect(B.CreateIntrinsic(Intrinsic::amdgcn_live_mask, {}, {}),
                     B.getInt32(Live), B.getInt32(Helper)),
      State);
  Value *Result = callClone(
      B, getClone(F, Resolve),
      SmallVector<Value *>(make_pointer_range(Wrapper->args())), State);

  Value *After = loadState(B, State);
  // Asking for it in whole quads keeps the helpers on during the call.
  if (Uses & SeesHelpers)
    After = B.CreateUnaryIntrinsic(Intrinsic::amdgcn_wqm, After);
  if (Uses & MayKill)
    B.CreateIntrinsic(Intrinsic::amdgcn_kill, {},
                      B.CreateICmpNE(After, B.getInt32(Killed)));
  if (Uses & MayDemote)
    B.CreateIntrinsic(Intrinsic::amdgcn_wqm_demote, {},
                      B.CreateICmpEQ(After, B.getInt32(Live)));
  B.Insert(ReturnInst::Create(
      F.getContext(), Result->getType()->isVoidTy() ? nullptr : Result));
  return Wrapper;
}
