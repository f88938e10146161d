//===- SPIRVCheckSupport.cpp - Refuse IR that SPIR-V cannot express -------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The passes after this one may assume that every value has a type that SPIR-V
// can declare, and that an intrinsic returns an aggregate only if it gets
// expanded. Any other instruction is named here, while it still reads as it did
// in the input, in a "cannot select" error.
//
//===----------------------------------------------------------------------===//

#include "SPIRV.h"
#include "SPIRVTargetMachine.h"
#include "SPIRVUtils.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace {
class SPIRVCheckSupport : public FunctionPass {
public:
  static char ID;
  explicit SPIRVCheckSupport(const SPIRVSubtarget &ST)
      : FunctionPass(ID), ST(ST) {}

  StringRef getPassName() const override { return "SPIRV check support"; }
  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.setPreservesAll();
  }
  bool doInitialization(Module &M) override;
  bool runOnFunction(Function &F) override;

private:
  const SPIRVSubtarget &ST;
};
} // namespace

char SPIRVCheckSupport::ID = 0;

/// Why \p Ty has no counterpart in SPIR-V, or null if it has one.
static const char *findTypeProblem(Type *Ty) {
  if (Ty->isPointerTy() &&
      Ty->getPointerAddressSpace() >
          storageClassToAddressSpace(SPIRV::StorageClass::Input))
    return "the address space has no storage class";
  if (Ty->isIntegerTy() && Ty->getIntegerBitWidth() > 64)
    return "integers are at most 64 bits wide";
  if (Ty->isFloatingPointTy() && Ty->getScalarSizeInBits() > 64)
    return "floating-point numbers are at most 64 bits wide";
  if (Ty->isTargetExtTy() && !hasBuiltinTypePrefix(Ty->getTargetExtName()))
    return "the type belongs to another target";
  if (auto *VecTy = dyn_cast<VectorType>(Ty)) {
    ElementCount Length = VecTy->getElementCount();
    if (Length.isScalable() || !isVectorLength(Length.getFixedValue()))
      return "a vector has 2, 3, 4, 8 or 16 elements";
    if (VecTy->getElementType()->isPointerTy())
      return "there are no vectors of pointers";
  }
  for (Type *Part : Ty->subtypes())
    if (const char *Problem = findTypeProblem(Part))
      return Problem;
  return nullptr;
}

/// Whether the result of \p I depends on what number the bits of a
/// floating-point value stand for.
static bool interpretsFloats(const Instruction &I) {
  return isa<BinaryOperator, UnaryOperator, CmpInst, IntrinsicInst>(I) ||
         (isa<CastInst>(I) && !isa<BitCastInst>(I)) ||
         (isa<AtomicRMWInst>(I) &&
          cast<AtomicRMWInst>(I).isFloatingPointOperation());
}

/// Whether \p I accesses memory atomically at less than natural alignment.
static bool isMisalignedAtomic(const Instruction &I) {
  auto IsShort = [&](Align Alignment, const Value *V) {
    return Alignment.value() < I.getDataLayout().getTypeStoreSize(V->getType());
  };
  if (const auto *LI = dyn_cast<LoadInst>(&I))
    return LI->isAtomic() && IsShort(LI->getAlign(), LI);
  if (const auto *SI = dyn_cast<StoreInst>(&I))
    return SI->isAtomic() && IsShort(SI->getAlign(), SI->getValueOperand());
  if (const auto *RMW = dyn_cast<AtomicRMWInst>(&I))
    return IsShort(RMW->getAlign(), RMW);
  if (const auto *CAS = dyn_cast<AtomicCmpXchgInst>(&I))
    return IsShort(CAS->getAlign(), CAS->getNewValOperand());
  return false;
}

/// Why \p C or a part of it cannot be declared, or null if it can.
static const char *findConstantProblem(const Constant *C) {
  if (isa<GlobalAlias, GlobalIFunc>(C))
    return "there are no aliases";
  if (isa<BlockAddress>(C))
    return "a block has no address";
  if (isa<GlobalValue>(C))
    return nullptr;
  for (const Value *Part : C->operands())
    if (const char *Problem = findConstantProblem(cast<Constant>(Part)))
      return Problem;
  return findTypeProblem(C->getType());
}

/// The memory that \p I writes to, if it has a pointer to it.
static const Value *getWrittenPointer(const Instruction &I) {
  if (const auto *SI = dyn_cast<StoreInst>(&I))
    return SI->getPointerOperand();
  if (const auto *MI = dyn_cast<MemIntrinsic>(&I))
    return MI->getRawDest();
  return isa<AtomicRMWInst, AtomicCmpXchgInst>(I) ? I.getOperand(0) : nullptr;
}

static const char *findCallProblem(const CallBase &Call) {
  if (!isa<CallInst>(Call))
    return "a call returns to the next instruction only";
  const auto *Callee = dyn_cast<Function>(Call.getCalledOperand());
  if (!Callee)
    return !Call.isInlineAsm() &&
                   any_of(Call.getFunctionType()->subtypes(),
                          [](Type *Ty) { return Ty->isAggregateType(); })
               ? "a call through a pointer takes and gives no aggregate"
               : nullptr;
  // A builtin takes its types from the call.
  if (Callee->getFunctionType() != Call.getFunctionType() &&
      !(Callee->isDeclaration() && Callee->getName().starts_with("__spirv_")))
    return "the call does not have the type of the function";
  if (Callee->getName() == "printf" && Call.arg_size() > 0 &&
      Call.getArgOperand(0)->getType() !=
          PointerType::get(
              Call.getContext(),
              storageClassToAddressSpace(SPIRV::StorageClass::UniformConstant)))
    return "the format must be in constant memory";
  return nullptr;
}

static const char *findProblem(const Instruction &I) {
  for (const Value *Op : I.operands())
    if (const auto *C = dyn_cast<Constant>(Op))
      if (const char *Problem = findConstantProblem(C))
        return Problem;
  if (const auto *Call = dyn_cast<CallBase>(&I))
    if (const char *Problem = findCallProblem(*Call))
      return Problem;
  if (const Value *Written = getWrittenPointer(I))
    if (is_contained(
            {storageClassToAddressSpace(SPIRV::StorageClass::UniformConstant),
             storageClassToAddressSpace(SPIRV::StorageClass::Input)},
            Written->getType()->getPointerAddressSpace()))
      return "the memory is read-only";

  SmallVector<Type *> Types = {I.getType()};
  for (const Value *Op : I.operands())
    Types.push_back(Op->getType());
  if (const auto *Alloca = dyn_cast<AllocaInst>(&I))
    Types.push_back(Alloca->getAllocatedType());
  if (const auto *GEP = dyn_cast<GetElementPtrInst>(&I))
    Types.push_back(GEP->getSourceElementType());
  for (Type *Ty : Types) {
    if (const char *Problem = findTypeProblem(Ty))
      return Problem;
    // OpTypeFloat 16 is half. It can carry the bits of a bfloat, but no more.
    if (Ty->getScalarType()->isBFloatTy() && interpretsFloats(I))
      return "there is no arithmetic on bfloat";
  }

  if (I.isAtomic() && I.getType()->isVectorTy())
    return "there are no atomic operations on vectors";
  if (isMisalignedAtomic(I))
    return "an atomic access must be aligned to its size";

  Intrinsic::ID IID = Intrinsic::not_intrinsic;
  if (const auto *II = dyn_cast<IntrinsicInst>(&I))
    IID = II->getIntrinsicID();
  if (I.getType()->isAggregateType() && IID && !isa<WithOverflowInst>(I) &&
      IID != Intrinsic::frexp)
    return "the operation is not supported with an aggregate result";
  if (IID == Intrinsic::bswap &&
      !isPowerOf2_32(I.getType()->getScalarSizeInBits()))
    return "bytes are swapped in 16, 32 or 64 bits only";
  return nullptr;
}

/// Whether \p C computes with an address as a number.
static bool computesWithAddress(const Constant *C) {
  if (const auto *Expr = dyn_cast<ConstantExpr>(C))
    if (!isa<GEPOperator, AddrSpaceCastOperator, BitCastOperator,
             PtrToIntOperator>(Expr))
      return true;
  return !isa<GlobalValue>(C) && any_of(C->operands(), [](const Value *Part) {
    return computesWithAddress(cast<Constant>(Part));
  });
}

static const char *findProblem(const GlobalVariable &Global) {
  if (is_contained({"llvm.global_ctors", "llvm.global_dtors"},
                   Global.getName()))
    return "nothing runs constructors or destructors";
  for (Type *Ty : {Global.getValueType(), cast<Type>(Global.getType())})
    if (const char *Problem = findTypeProblem(Ty))
      return Problem;
  if (!Global.hasInitializer() || isOnlyForLLVM(Global))
    return nullptr;
  if (const char *Problem = findConstantProblem(Global.getInitializer()))
    return Problem;
  return computesWithAddress(Global.getInitializer())
             ? "an initializer cannot compute with an address as a number"
             : nullptr;
}

/// Whether \p V is used other than by a call of it, or in a list for LLVM.
static bool isUsedAsValue(const Value &V) {
  return any_of(V.uses(), [](const Use &U) {
    if (const auto *Global = dyn_cast<GlobalVariable>(U.getUser()))
      return !isOnlyForLLVM(*Global);
    if (const auto *Call = dyn_cast<CallBase>(U.getUser()))
      return !Call->isCallee(&U);
    return !isa<Constant>(U.getUser()) || isUsedAsValue(*U.getUser());
  });
}

static const char *findProblem(const Function &F, const SPIRVSubtarget &ST) {
  if (ST.isVulkanEnv() && F.hasFnAttribute("hlsl.shader") &&
      (!F.arg_empty() || !F.getReturnType()->isVoidTy()))
    return "the entry point of a shader has no parameter and no result";
  // OpenCL calls a block by its name, and never reads the address in it.
  if (!isUsedAsValue(F) || F.getName().contains("_block_invoke"))
    return nullptr;
  if (!ST.canUseExtension(SPIRV::Extension::SPV_INTEL_function_pointers))
    return "a function has an address only with SPV_INTEL_function_pointers";
  return F.isDeclaration() ? "a function of another module has no address"
                           : nullptr;
}

bool SPIRVCheckSupport::doInitialization(Module &M) {
  if (!M.getModuleInlineAsm().empty())
    report_fatal_error("cannot select: module asm: there is no assembler",
                       /*gen_crash_diag=*/false);
  for (const GlobalVariable &Global : M.globals())
    if (const char *Problem = findProblem(Global))
      reportCannotSelect(Global, Problem);
  for (const GlobalAlias &Alias : M.aliases())
    if (Alias.use_empty() && !Alias.hasLocalLinkage())
      reportCannotSelect(Alias, findConstantProblem(&Alias));
  for (const Function &F : M)
    if (const char *Problem = findProblem(F, ST))
      reportCannotSelect(F, Problem);
  return false;
}

bool SPIRVCheckSupport::runOnFunction(Function &F) {
  for (const Instruction &I : instructions(F))
    if (const char *Problem = findProblem(I))
      reportCannotSelect(I, F, Problem);
  for (const Argument &Arg : F.args())
    if (const char *Problem = findTypeProblem(Arg.getType()))
      reportCannotSelect(Arg, F, Problem);
  return false;
}

FunctionPass *llvm::createSPIRVCheckSupportPass(const SPIRVTargetMachine &TM) {
  return new SPIRVCheckSupport(*TM.getSubtargetImpl());
}
