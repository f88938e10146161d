//===- SPIRVNormalizeModule.cpp - One form for each thing -----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// IR can say some things in ways that the later passes do not know. After this
// pass:
//
// - A body that is available elsewhere is gone, and every function has a name.
// - A module with variables has a function, in which they get declared.
// - In a kernel no boolean is in memory, where OpTypeBool has no layout. It is
//   a byte there, and a vector of them is an integer.
//
//===----------------------------------------------------------------------===//

#include "SPIRV.h"
#include "SPIRVTargetMachine.h"
#include "SPIRVUtils.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/Pass.h"

using namespace llvm;

namespace {
class SPIRVNormalizeModule : public ModulePass {
  const SPIRVSubtarget &ST;

public:
  static char ID;
  explicit SPIRVNormalizeModule(const SPIRVSubtarget &ST)
      : ModulePass(ID), ST(ST) {}
  StringRef getPassName() const override { return "SPIRV normalize module"; }
  bool runOnModule(Module &M) override;
};
} // namespace

char SPIRVNormalizeModule::ID = 0;

/// The integer that holds booleans of type \p Ty in memory.
static Type *getStoredType(Type *Ty) {
  return Type::getIntNTy(Ty->getContext(),
                         alignTo(Ty->getPrimitiveSizeInBits(), 8));
}

static void storeBooleansAsIntegers(Instruction &I) {
  IRBuilder<> B(&I);
  if (auto *Alloca = dyn_cast<AllocaInst>(&I)) {
    if (Alloca->getAllocatedType()->isIntOrIntVectorTy(1))
      Alloca->setAllocatedType(getStoredType(Alloca->getAllocatedType()));
    return;
  }
  if (!isa<LoadInst, StoreInst>(I))
    return;
  Type *Ty = getLoadStoreType(&I);
  if (!Ty->isIntOrIntVectorTy(1))
    return;
  Type *Bits = B.getIntNTy(Ty->getPrimitiveSizeInBits());
  if (isa<StoreInst>(I))
    return I.setOperand(0, B.CreateZExt(B.CreateBitCast(I.getOperand(0), Bits),
                                        getStoredType(Ty)));
  Instruction *Load = B.Insert(I.clone());
  Load->mutateType(getStoredType(Ty));
  Load->dropUnknownNonDebugMetadata();
  I.replaceAllUsesWith(B.CreateBitCast(B.CreateTrunc(Load, Bits), Ty));
  I.eraseFromParent();
}

/// The optimizer makes a boolean of a variable that takes only two values.
static void storeBooleanAsByte(GlobalVariable &Old) {
  Type *Byte = getStoredType(Old.getValueType());
  Constant *Init = nullptr;
  if (Old.hasInitializer())
    Init = isa<UndefValue>(Old.getInitializer())
               ? UndefValue::get(Byte)
               : ConstantInt::get(Byte, Old.getInitializer()->isOneValue());
  auto *New = new GlobalVariable(
      *Old.getParent(), Byte, Old.isConstant(), Old.getLinkage(), Init, "",
      &Old, Old.getThreadLocalMode(), Old.getAddressSpace());
  New->copyAttributesFrom(&Old);
  New->copyMetadata(&Old, 0);
  New->takeName(&Old);
  Old.replaceAllUsesWith(New);
  Old.eraseFromParent();
}

static void addEmptyFunction(Module &M) {
  LLVMContext &Context = M.getContext();
  Function *F = Function::Create(
      FunctionType::get(Type::getVoidTy(Context), /*isVarArg=*/false),
      GlobalValue::InternalLinkage, "spirv.variables", M);
  ReturnInst::Create(Context, BasicBlock::Create(Context, "", F));
}

bool SPIRVNormalizeModule::runOnModule(Module &M) {
  for (Function &F : M) {
    if (F.hasAvailableExternallyLinkage())
      F.deleteBody();
    if (!F.hasName())
      F.setName("__unnamed");
    for (Instruction &I : make_early_inc_range(instructions(F))) {
      // It is only a hint, and its result has no type.
      if (auto *II = dyn_cast<IntrinsicInst>(&I);
          II && II->getIntrinsicID() == Intrinsic::invariant_start)
        I.setName("");
      else if (ST.isOpenCLEnv())
        storeBooleansAsIntegers(I);
    }
  }
  for (GlobalVariable &Global : make_early_inc_range(M.globals()))
    if (ST.isOpenCLEnv() && Global.getValueType()->isIntegerTy(1))
      storeBooleanAsByte(Global);
  if (all_of(M, [](const Function &F) { return F.isDeclaration(); }) &&
      !all_of(M.globals(), isOnlyForLLVM))
    addEmptyFunction(M);
  return true;
}

ModulePass *llvm::createSPIRVNormalizeModulePass(const SPIRVTargetMachine &TM) {
  return new SPIRVNormalizeModule(*TM.getSubtargetImpl());
}
