//===- AMDGPUSplitGenericStores.cpp - Tell scratch from memory ------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A store through a generic pointer runs in exact mode, as it may go to global
/// memory. But helper lanes need their scratch. So where such a pointer may
/// lead there, the store gets a twin for that case:
///
///   store %v, %p  =>  if (is.private(%p)) store %v, addrspacecast(%p)
///                     else                store %v, %p
//
//===----------------------------------------------------------------------===//

#include "Divergence/Exec/AMDGPUEmptyExec.h"
#include "Divergence/Kills/AMDGPUHelperLanes.h"
#include "Divergence/Kills/AMDGPUKillGuards.h"
#include "GCNSubtarget.h"
#include "Utils/AMDGPUBaseInfo.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/CodeGen/ExpandVectorPredication.h"
#include "llvm/CodeGen/TargetPassConfig.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/PassInstrumentation.h"
#include "llvm/Pass.h"
#include "llvm/Support/AMDGPUAddrSpace.h"
#include "llvm/Target/TargetMachine.h"
#include "llvm/Transforms/Scalar/ScalarizeMaskedMemIntrin.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;

#define DEBUG_TYPE "amdgpu-split-generic-stores"

static bool isScalarizedLater(const Instruction &I) {
  return AMDGPU::isMaskedStore(I) ||
         AMDGPU::getCalledIntrinsic(&I) ==
             Intrinsic::experimental_vector_histogram_add;
}

/// Return the operand through which \p I writes, if it is a generic pointer or
/// a vector of them.
static Use *getGenericDestination(Instruction &I) {
  const Use *Pointer = AMDGPU::getWrittenPointer(I);
  if (!Pointer ||
      (isa<CallBase>(I) && !isa<MemIntrinsic>(I) && !isScalarizedLater(I)))
    return nullptr;
  return Pointer->get()->getType()->getPointerAddressSpace() ==
                 AMDGPUAS::FLAT_ADDRESS
             ? &I.getOperandUse(Pointer->getOperandNo())
             : nullptr;
}

/// Turn masked stores into plain ones now, which the pipeline would do later.
/// Each element may have an address of its own.
static void scalarizeMaskedStores(Function &F) {
  FunctionAnalysisManager FAM;
  FAM.registerPass([] { return PassInstrumentationAnalysis(); });
  FAM.registerPass([] { return DominatorTreeAnalysis(); });
  FAM.registerPass([] { return TargetIRAnalysis(); });
  ExpandVectorPredicationPass().run(F, FAM);
  ScalarizeMaskedMemIntrinPass().run(F, FAM);
}

static void split(Instruction &I, Use &Pointer) {
  IRBuilder<> B(&I);
  Instruction *ToScratch, *ToOther;
  BasicBlock::iterator Next = std::next(I.getIterator());
  SplitBlockAndInsertIfThenElse(
      B.CreateIntrinsic(Intrinsic::amdgcn_is_private, {}, Pointer.get()), &I,
      &ToScratch, &ToOther);
  I.moveBefore(ToOther);

  B.SetInsertPoint(ToScratch);
  Value *Private =
      B.CreateAddrSpaceCast(Pointer, B.getPtrTy(AMDGPUAS::PRIVATE_ADDRESS));
  Instruction *Twin = B.Insert(I.clone());
  Twin->setOperand(Pointer.getOperandNo(), Private);
  if (auto *Call = dyn_cast<IntrinsicInst>(Twin)) {
    SmallVector<Type *> Params(Call->getFunctionType()->params()), Types;
    Params[Pointer.getOperandNo()] = Private->getType();
    Intrinsic::getIntrinsicSignature(
        Call->getIntrinsicID(),
        FunctionType::get(Call->getType(), Params, /*isVarArg=*/false), Types);
    Call->setCalledFunction(Intrinsic::getDeclaration(
        I.getModule(), Call->getIntrinsicID(), Types));
  }

  if (I.use_empty())
    return;
  PHINode *Result = PHINode::Create(I.getType(), 2, "", Next);
  I.replaceAllUsesWith(Result);
  Result->addIncoming(Twin, Twin->getParent());
  Result->addIncoming(&I, I.getParent());
}

static bool splitGenericStores(Function &F, const TargetMachine &TM) {
  // Without these registers only a kernel is told where scratch lies, so no
  // generic pointer of a shader leads there.
  if (!TM.getSubtarget<GCNSubtarget>(F).hasApertureRegs())
    return false;

  auto FindStores = [&] {
    return to_vector(make_pointer_range(
        make_filter_range(instructions(F), getGenericDestination)));
  };
  SmallVector<Instruction *> Stores(FindStores());
  if (Stores.empty() ||
      (AMDGPU::isEntryFunctionCC(F.getCallingConv()) &&
       none_of(instructions(F), IsaPred<AllocaInst>)) ||
      !AMDGPU::hasHelperLanes(F))
    return false;

  AMDGPU::hoistStaticAllocas(F.getEntryBlock());
  if (any_of(make_pointee_range(Stores), isScalarizedLater)) {
    scalarizeMaskedStores(F);
    Stores = FindStores();
  }
  for (Instruction *I : Stores)
    split(*I, *getGenericDestination(*I));
  return true;
}

PreservedAnalyses AMDGPUSplitGenericStoresPass::run(Function &F,
                                                    FunctionAnalysisManager &) {
  return splitGenericStores(F, TM) ? PreservedAnalyses::none()
                                   : PreservedAnalyses::all();
}

namespace {

class AMDGPUSplitGenericStores : public FunctionPass {
public:
  static char ID;

  AMDGPUSplitGenericStores() : FunctionPass(ID) {}

  bool runOnFunction(Function &F) override {
    auto *Config = getAnalysisIfAvailable<TargetPassConfig>();
    return Config && splitGenericStores(F, Config->getTM<TargetMachine>());
  }
};

} // namespace

char AMDGPUSplitGenericStores::ID = 0;
char &llvm::AMDGPUSplitGenericStoresID = AMDGPUSplitGenericStores::ID;

INITIALIZE_PASS(AMDGPUSplitGenericStores, DEBUG_TYPE,
                "AMDGPU split the generic stores of helper lanes", false, false)
