//===- AMDGPUWaterfallCalls.cpp - Loop over divergent scalars -------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Divergence/Exec/AMDGPUFreshUniformity.h"
#include "Divergence/Kills/AMDGPUKillGuards.h"
#include "Divergence/Scalars/AMDGPUScalarOperands.h"
#include "Divergence/Scalars/AMDGPUUndefinedLanes.h"
#include "GCNSubtarget.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/Analysis/UniformityAnalysis.h"
#include "llvm/CodeGen/TargetPassConfig.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/InitializePasses.h"
#include "llvm/Support/Debug.h"
#include "llvm/Target/TargetMachine.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;

#define DEBUG_TYPE "amdgpu-waterfall-calls"

using UseList = SmallVector<Use *, 2>;

/// Return the operands that \p Call takes in SGPRs.
static UseList findScalarOperands(CallInst &Call, const GCNSubtarget &ST) {
  UseList Operands;
  if (!Call.isInlineAsm()) {
    // A call that does not come back cannot be repeated.
    if (!isa<IntrinsicInst>(Call) && !Call.isMustTailCall())
      for (Use &Arg : Call.args())
        if (Call.paramHasAttr(Arg.getOperandNo(), Attribute::InReg) &&
            !Call.isByValArgument(Arg.getOperandNo()))
          Operands.push_back(&Arg);
    return Operands;
  }

  const SITargetLowering &TLI = *ST.getTargetLowering();
  const SIRegisterInfo *TRI = ST.getRegisterInfo();
  auto Constraints = TLI.ParseConstraints(Call.getDataLayout(), TRI, Call);
  unsigned ArgNo = 0;
  for (TargetLowering::AsmOperandInfo &Info : Constraints) {
    TLI.ComputeConstraintToUse(Info, SDValue());
    if (!Info.hasArg())
      continue;
    Use &Arg = Call.getArgOperandUse(ArgNo++);
    // A boolean in an SGPR is a lane mask.
    if (Info.isIndirect || Arg->getType()->isIntOrIntVectorTy(1))
      continue;
    const TargetLowering::AsmOperandInfo &Place =
        Info.isMatchingInputConstraint() ? Constraints[Info.getMatchedOperand()]
                                         : Info;
    const TargetRegisterClass *RC =
        TLI.getRegForInlineAsmConstraint(TRI, Place.ConstraintCode,
                                         Place.ConstraintVT)
            .second;
    if (RC && SIRegisterInfo::isSGPRClass(RC))
      Operands.push_back(&Arg);
  }
  return Operands;
}

/// The constraint "r" allows any kind of register. Make it "v" if it is that of
/// \p Input, and return true then.
static bool takeInVGPR(const Use &Input) {
  auto *Call = cast<CallInst>(Input.getUser());
  const auto *Asm = dyn_cast<InlineAsm>(Call->getCalledOperand());
  if (!Asm)
    return false;
  SmallVector<StringRef> Codes;
  StringRef(Asm->getConstraintString()).split(Codes, ',');
  unsigned ArgNo = 0;
  for (auto [Info, Code] : zip(Asm->ParseConstraints(), Codes)) {
    if (!Info.hasArg() || ArgNo++ != Input.getOperandNo() || Code != "r")
      continue;
    Code = "v";
    Call->setCalledOperand(InlineAsm::get(
        Asm->getFunctionType(), Asm->getAsmString(), join(Codes, ","),
        Asm->hasSideEffects(), Asm->isAlignStack(), Asm->getDialect(),
        Asm->canThrow()));
    return true;
  }
  return false;
}

/// Return \p V as the first active lane has it. \p Same collects the conditions
/// under which a lane has it so too.
static Value *readFirstLane(IRBuilder<> &B, Value *V,
                            SmallVectorImpl<Value *> &Same) {
  Type *Ty = V->getType();
  if (Ty->isAggregateType()) {
    unsigned Size = isa<StructType>(Ty) ? Ty->getStructNumElements()
                                        : Ty->getArrayNumElements();
    Value *First = PoisonValue::get(Ty);
    for (unsigned I = 0; I != Size; ++I)
      First = B.CreateInsertValue(
          First, readFirstLane(B, B.CreateExtractValue(V, I), Same), I);
    return First;
  }

  if (auto *Vector = dyn_cast<FixedVectorType>(Ty)) {
    Value *First = PoisonValue::get(Ty);
    for (unsigned I = 0; I != Vector->getNumElements(); ++I)
      First = B.CreateInsertElement(
          First, readFirstLane(B, B.CreateExtractElement(V, I), Same), I);
    return First;
  }

  const DataLayout &DL = B.GetInsertBlock()->getDataLayout();
  if (Ty->isPointerTy())
    return B.CreateIntToPtr(
        readFirstLane(B, B.CreatePtrToInt(V, DL.getIntPtrType(Ty)), Same), Ty);

  unsigned Bits = DL.getTypeSizeInBits(Ty);
  unsigned NumWords = divideCeil(Bits, 32);
  Type *Exact = B.getIntNTy(Bits), *Padded = B.getIntNTy(NumWords * 32);
  Value *Words =
      B.CreateBitCast(B.CreateZExt(B.CreateBitCast(V, Exact), Padded),
                      FixedVectorType::get(B.getInt32Ty(), NumWords));
  Value *First = PoisonValue::get(Words->getType());
  for (unsigned I = 0; I != NumWords; ++I) {
    // A lane with an undefined operand must find it equal to itself.
    Value *Word = B.CreateFreeze(B.CreateExtractElement(Words, I));
    Value *Read = B.CreateIntrinsic(Intrinsic::amdgcn_readfirstlane,
                                    B.getInt32Ty(), Word);
    Same.push_back(B.CreateICmpEQ(Word, Read));
    First = B.CreateInsertElement(First, Read, I);
  }
  return B.CreateBitCast(B.CreateTrunc(B.CreateBitCast(First, Padded), Exact),
                         Ty);
}

static void buildWaterfall(CallInst &Call, const UseList &Operands) {
  LLVM_DEBUG(dbgs() << "Looping over the operands of " << Call << '\n');
  BasicBlock *Loop = Call.getParent()->splitBasicBlock(&Call, "waterfall");
  BasicBlock *Done = Loop->splitBasicBlock(Call.getNextNode(), "waterfall.end");
  IRBuilder<> B(&Call);
  SmallVector<Value *> Same;
  for (Use *U : Operands)
    U->set(readFirstLane(B, U->get(), Same));
  Value *Mine = Same.empty() ? B.getTrue() : B.CreateAnd(Same);

  Instruction *Latch = Loop->getTerminator();
  Call.moveBefore(SplitBlockAndInsertIfThen(Mine, Latch, false));
  Call.setTailCall(false);
  B.SetInsertPoint(Latch);
  if (!Call.use_empty()) {
    PHINode *Result = B.CreatePHI(Call.getType(), 2);
    Call.replaceAllUsesWith(Result);
    Result->addIncoming(&Call, Call.getParent());
    Result->addIncoming(PoisonValue::get(Call.getType()), Loop);
  }
  B.CreateCondBr(Mine, Done, Loop);
  Latch->eraseFromParent();
}

/// Give a loop to those of \p Calls that need one, and take them off the list.
static bool loopOverDivergentOperands(Function &F,
                                      const TargetTransformInfo &TTI,
                                      MapVector<CallInst *, UseList> &Calls) {
  if (Calls.empty() || !TTI.hasBranchDivergence(&F))
    return false;
  DominatorTree DT;
  CycleInfo CI;
  UniformityInfo UA = AMDGPU::computeUniformity(F, TTI, DT, CI);

  bool Changed = false;
  SmallVector<std::pair<CallInst *, UseList>> Divergent;
  Calls.remove_if([&](std::pair<CallInst *, UseList> &Entry) {
    auto IsDivergent = [&](const Use *U) { return UA.isDivergentUse(*U); };
    erase_if(Entry.second, [&](const Use *U) {
      bool Taken = IsDivergent(U) && takeInVGPR(*U);
      Changed |= Taken;
      return Taken;
    });
    if (none_of(Entry.second, IsDivergent))
      return false;
    // The others may turn divergent with the result of another loop.
    erase_if(Entry.second, [](const Use *U) { return isa<Constant>(U); });
    Divergent.push_back(Entry);
    return true;
  });
  if (!Divergent.empty())
    AMDGPU::hoistStaticAllocas(F.getEntryBlock());
  for (auto &[Call, Operands] : Divergent)
    buildWaterfall(*Call, Operands);
  return Changed || !Divergent.empty();
}

static bool buildWaterfalls(Function &F, const TargetMachine &TM,
                            const TargetTransformInfo &TTI) {
  const auto &ST = TM.getSubtarget<GCNSubtarget>(F);
  MapVector<CallInst *, UseList> Calls;
  for (Instruction &I : instructions(F))
    if (auto *Call = dyn_cast<CallInst>(&I))
      if (UseList Operands = findScalarOperands(*Call, ST); !Operands.empty())
        Calls[Call] = Operands;

  SmallVector<Use *> AllOperands;
  for (const UseList &Operands : make_second_range(Calls))
    append_range(AllOperands, Operands);
  bool Changed = AMDGPU::defineUndefinedLanes(F, AllOperands, TTI);

  // A scalar result that comes out of a loop is divergent.
  while (loopOverDivergentOperands(F, TTI, Calls))
    Changed = true;
  return Changed;
}

PreservedAnalyses AMDGPUWaterfallCallsPass::run(Function &F,
                                                FunctionAnalysisManager &AM) {
  return buildWaterfalls(F, TM, AM.getResult<TargetIRAnalysis>(F))
             ? PreservedAnalyses::none()
             : PreservedAnalyses::all();
}

namespace {

class AMDGPUWaterfallCalls : public FunctionPass {
public:
  static char ID;

  AMDGPUWaterfallCalls() : FunctionPass(ID) {}

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.addRequired<TargetPassConfig>();
    AU.addRequired<TargetTransformInfoWrapperPass>();
  }

  bool runOnFunction(Function &F) override {
    return buildWaterfalls(
        F, getAnalysis<TargetPassConfig>().getTM<TargetMachine>(),
        getAnalysis<TargetTransformInfoWrapperPass>().getTTI(F));
  }
};

} // namespace

char AMDGPUWaterfallCalls::ID = 0;
char &llvm::AMDGPUWaterfallCallsID = AMDGPUWaterfallCalls::ID;

INITIALIZE_PASS_BEGIN(AMDGPUWaterfallCalls, DEBUG_TYPE,
                      "AMDGPU loop over divergent scalar operands", false,
                      false)
INITIALIZE_PASS_DEPENDENCY(TargetPassConfig)
INITIALIZE_PASS_DEPENDENCY(TargetTransformInfoWrapperPass)
INITIALIZE_PASS_END(AMDGPUWaterfallCalls, DEBUG_TYPE,
                    "AMDGPU loop over divergent scalar operands", false, false)
