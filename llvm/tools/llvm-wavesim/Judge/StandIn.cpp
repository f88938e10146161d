//===- StandIn.cpp - Kernels without their IR -----------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Where a rule asks what the IR promises, a stand-in promises the least, so
/// that no right kernel breaks a rule for lack of its IR.
///
//===----------------------------------------------------------------------===//

#include "Judge/StandIn.h"
#include "Inputs/LaunchBuilder.h"
#include "Wave/Convention.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/Module.h"
#include "llvm/Object/ELFObjectFile.h"
#include "llvm/Support/AMDGPUAddrSpace.h"
#include "llvm/Support/AMDHSAKernelDescriptor.h"

using namespace llvm;
using namespace llvm::amdhsa;
using namespace llvm::wavesim;
using namespace llvm::wavesim::gcn;

static constexpr uint64_t MaxArgumentBytes = 4096;

static Type *getType(const KernelArgument &A, LLVMContext &Context) {
  if (A.Kind == "dynamic_shared_pointer")
    return PointerType::get(Context, AMDGPUAS::LOCAL_ADDRESS);
  if (A.Kind != "by_value" && A.Size == 8)
    return PointerType::get(Context, AMDGPUAS::GLOBAL_ADDRESS);
  if (A.Size <= 8 && isPowerOf2_64(A.Size))
    return Type::getIntNTy(Context, 8 * A.Size);
  unsigned Unit = A.Size % 4 ? 1 : 4;
  return ArrayType::get(Type::getIntNTy(Context, 8 * Unit), A.Size / Unit);
}

static void addAttributes(Function &F, const ObjectFunction &Kernel,
                          const CodeObject &Object) {
  auto SetMode = [&](StringRef Name, uint32_t Field) {
    F.addFnAttr(Name,
                *Kernel.Info.Registers & Field ? "ieee" : "preserve-sign");
  };
  SetMode("denormal-fp-math-f32", COMPUTE_PGM_RSRC1_FLOAT_DENORM_MODE_32);
  SetMode("denormal-fp-math", COMPUTE_PGM_RSRC1_FLOAT_DENORM_MODE_16_64);
  if (cast<object::ELFObjectFileBase>(*Object.File).getEIdentABIVersion() <
      ELF::ELFABIVERSION_AMDGPU_HSA_V5)
    F.addFnAttr(OldImplicitArguments);
}

static Error addKernel(Module &M, const ObjectFunction &Kernel,
                       const CodeObject &Object) {
  // Whatever its alignment, an argument by reference lies among the others.
  LLVMContext &Context = M.getContext();
  Type *Reference = PointerType::get(Context, AMDGPUAS::CONSTANT_ADDRESS);
  SmallVector<Type *> Types(Kernel.Arguments->size(), Reference);
  Function *F = Function::Create(
      FunctionType::get(Type::getVoidTy(Context), Types, /*isVarArg=*/false),
      GlobalValue::ExternalLinkage, Kernel.Name, M);
  F->setCallingConv(CallingConv::AMDGPU_KERNEL);
  addAttributes(*F, Kernel, Object);
  uint64_t End = 0;
  for (auto [A, Listed] : zip_equal(F->args(), *Kernel.Arguments)) {
    Align Alignment = commonAlignment(Align(MaxArgumentBytes), Listed.Offset);
    if (Listed.Size > MaxArgumentBytes ||
        alignTo(End, Alignment) != Listed.Offset)
      return createStringError("the metadata gives argument " +
                               Twine(A.getArgNo()) + " of " + Kernel.Name +
                               " a size or place that is not simulated");
    End = Listed.Offset + Listed.Size;
    A.addAttr(Attribute::getWithByRefType(Context, getType(Listed, Context)));
    A.addAttr(Attribute::getWithAlignment(Context, Alignment));
    if (Kernel.PreloadsArguments)
      A.addAttr(Attribute::InReg);
    if (!StringRef(Listed.Name).contains('\0'))
      A.setName(Listed.Name);
  }

  // It may use any variable, and may have a barrier without a fence.
  IRBuilder<> Builder(BasicBlock::Create(Context, "", F));
  for (GlobalVariable &GV : M.globals())
    Builder.CreateLoad(Builder.getInt8Ty(), &GV);
  Builder.CreateIntrinsic(Intrinsic::amdgcn_s_barrier, {}, {});
  Builder.CreateRetVoid();
  return Error::success();
}

static void addVariables(Module &M, const CodeObject &Object) {
  auto Add = [&](Type *Ty, Constant *Initial, StringRef Name,
                 unsigned AddrSpace) {
    M.insertGlobalVariable(new GlobalVariable(
        Ty, /*isConstant=*/false, GlobalValue::ExternalLinkage, Initial, Name,
        GlobalValue::NotThreadLocal, AddrSpace));
  };
  for (const auto &[Name, Symbol] : Object.Variables) {
    ArrayRef<uint8_t> Bytes = Object.getBytes(Symbol.Address, Symbol.Size);
    if (Bytes.empty() || Name.ends_with(".kd") || Name.starts_with("llvm.") ||
        Object.findFunction(Name))
      continue;
    Constant *Initial = ConstantDataArray::get(M.getContext(), Bytes);
    Add(Initial->getType(), Initial, Name, AMDGPUAS::GLOBAL_ADDRESS);
  }
  Add(ArrayType::get(Type::getInt8Ty(M.getContext()), 0), nullptr, "",
      AMDGPUAS::LOCAL_ADDRESS);
}

Error wavesim::addStandIns(Module &M, const CodeObject &Object) {
  addVariables(M, Object);
  for (const ObjectFunction &F : Object.Functions)
    if (F.Arguments && F.Info.Registers)
      if (Error E = addKernel(M, F, Object))
        return E;
  if (M.empty())
    return createStringError("without IR only amdhsa kernels can run, and the "
                             "object's metadata lists none");
  return Error::success();
}

std::string wavesim::describeArguments(const Function &F) {
  SmallVector<std::string, 0> Arguments;
  for (const Argument &A : F.args()) {
    Type *Ty = A.getParamByRefType();
    raw_string_ostream OS(Arguments.emplace_back());
    OS << '%' << (A.hasName() ? A.getName().str() : utostr(A.getArgNo()))
       << " (";
    if (!Ty->isPointerTy())
      OS << *Ty;
    else
      OS << (isBufferAddressSpace(Ty->getPointerAddressSpace()) ? "buffer"
                                                                : "LDS");
    OS << ')';
  }
  return Arguments.empty() ? "none" : join(Arguments, ", ");
}
