//===- Signature.cpp - How a program meets the outside --------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Every program has three uniform and three per-lane integers as inputs.
///
//===----------------------------------------------------------------------===//

#include "Generator/Signature.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace llvm;
using namespace llvm::wavesim;

static constexpr unsigned NumInputs = 3;

static Value *findArgument(Function *F, const Twine &Name) {
  std::string Wanted = Name.str();
  for (Argument &Arg : F->args())
    if (Arg.getName() == Wanted)
      return &Arg;
  return nullptr;
}

void Signature::createFunction(Module &M) {
  bool IsKernel = Options.Kind == ProgramKind::Kernel;
  bool IsPortable = Options.Kind == ProgramKind::Portable;
  bool IsCallee = Plan && Plan->IsCallee;
  CallingConv::ID Convention = CallingConv::AMDGPU_PS;
  if (Plan)
    Convention = Plan->Convention;
  else if (IsKernel || IsPortable)
    Convention = IsKernel ? CallingConv::AMDGPU_KERNEL : CallingConv::C;

  SmallVector<Type *> Types;
  SmallVector<std::string> Names;
  auto Add = [&](Type *Ty, const Twine &Name) {
    Types.push_back(Ty);
    Names.push_back(Name.str());
  };
  // From gfx9 on, the hardware fills the first SGPRs of these two stages.
  if (Convention == CallingConv::AMDGPU_HS ||
      Convention == CallingConv::AMDGPU_GS)
    for (unsigned I = 0; I != 8; ++I)
      Add(B.getInt32Ty(), "system" + Twine(I));
  if (IsKernel || Options.Kind == ProgramKind::Storing)
    Add(B.getPtrTy(AMDGPUAS::GLOBAL_ADDRESS), "out");
  if (IsKernel)
    Add(B.getPtrTy(AMDGPUAS::GLOBAL_ADDRESS), "in");
  if (Options.Memory && !IsPortable) {
    Add(B.getPtrTy(AMDGPUAS::GLOBAL_ADDRESS), "data");
    Add(B.getPtrTy(AMDGPUAS::CONSTANT_ADDRESS), "table");
  }
  if (Plan && Plan->usesMemory()) {
    Add(B.getPtrTy(Plan->FlatData ? AMDGPUAS::FLAT_ADDRESS
                                  : AMDGPUAS::GLOBAL_ADDRESS),
        "data");
    if (!IsCallee)
      Add(B.getPtrTy(AMDGPUAS::CONSTANT_ADDRESS), "table");
    if (!IsCallee && !IsKernel && R.percent(30))
      Add(FixedVectorType::get(B.getInt32Ty(), 4), "buffer");
  }
  if (Plan && Plan->has(Topic::Sample)) {
    Add(FixedVectorType::get(B.getInt32Ty(), 8), "image");
    Add(FixedVectorType::get(B.getInt32Ty(), 4), "sampler");
  }
  for (unsigned I = 0; I != NumInputs; ++I)
    Add(B.getInt32Ty(), "u" + Twine(I));
  unsigned NumInReg = IsKernel || IsCallee ? 0 : Types.size();
  if (IsCallee)
    Add(B.getInt32Ty(), "lane");
  for (unsigned I = 0; I != NumInputs && !IsKernel; ++I)
    Add(B.getInt32Ty(), "x" + Twine(I));

  Type *Result = B.getVoidTy();
  if (Options.Kind == ProgramKind::Returning || IsPortable)
    Result = StructType::get(
        M.getContext(),
        SmallVector<Type *>(NumResults,
                            IsPortable ? B.getInt32Ty() : B.getFloatTy()));
  F = Function::Create(FunctionType::get(Result, Types, /*isVarArg=*/false),
                       IsCallee ? GlobalValue::InternalLinkage
                                : GlobalValue::ExternalLinkage,
                       IsCallee ? "callee" : "generated", M);
  F->setCallingConv(Convention);
  for (Argument &Arg : F->args()) {
    Arg.setName(Names[Arg.getArgNo()]);
    if (Arg.getArgNo() < NumInReg)
      Arg.addAttr(Attribute::InReg);
  }

  if (IsKernel) {
    F->addFnAttr("amdgpu-flat-work-group-size", "1,64");
  } else if (Convention == CallingConv::AMDGPU_PS) {
    // An input keeps its register even if it is not used.
    F->addFnAttr("InitialPSInputAddr", Twine((1 << NumInputs) - 1).str());
  }
  if (Plan)
    F->setConvergent();
  if (IsCallee) {
    F->addFnAttr(Attribute::NoInline);
    F->setDoesNotRecurse();
  }
  if (Options.Pressure && !IsPortable) {
    F->addFnAttr("amdgpu-num-vgpr",
                 R.pick({"8", "12", "12", "12", "16", "24"}));
    // A kernel is given some twenty SGPRs on entry.
    F->addFnAttr("amdgpu-num-sgpr",
                 IsKernel ? R.pick({"48", "48", "56", "64"})
                          : R.pick({"24", "32", "32", "32", "40", "48"}));
  }
}

Signature::Signature(Module &M, Builder &B, Random &R,
                     const GeneratorOptions &Options, const TightPlan *Plan)
    : B(B), R(R), Options(Options), Plan(Plan) {
  // Returned values are all in registers at once, which a budget must allow.
  if (Plan)
    NumResults = 4;
  else if (!Options.Pressure)
    NumResults = R.pick({4, 4, 8});
  else if (Options.Kind == ProgramKind::Returning)
    NumResults = 4;
  else
    NumResults = R.pick({8, 16, 28});
  createFunction(M);
  B.SetInsertPoint(BasicBlock::Create(M.getContext(), "entry", F));

  Env.Data = findArgument(F, "data");
  Env.Table = findArgument(F, "table");
  Env.Buffer = findArgument(F, "buffer");
  Env.Image = findArgument(F, "image");
  Env.Sampler = findArgument(F, "sampler");
  if (Value *Lane = findArgument(F, "lane")) {
    Env.LaneId = Lane;
  } else if (Options.Kind == ProgramKind::Kernel) {
    Env.LaneId = B.CreateIntrinsic(Intrinsic::amdgcn_workitem_id_x, {}, {});
    Env.LaneId->setName("lane");
  } else if (Env.Data || Options.CrossLane || Plan) {
    Env.LaneId = B.getInt32(0);
    for (auto Count : {Intrinsic::amdgcn_mbcnt_lo, Intrinsic::amdgcn_mbcnt_hi})
      Env.LaneId = B.CreateIntrinsic(Count, {}, {B.getInt32(~0u), Env.LaneId});
    Env.LaneId->setName("lane");
  }
  for (unsigned I = 0; I != NumInputs; ++I) {
    Env.Uniform.push_back(findArgument(F, "u" + Twine(I)));
    Value *X = findArgument(F, "x" + Twine(I));
    if (!X) {
      Value *Index = B.CreateAdd(Env.LaneId, B.getInt32(64 * I));
      X = B.CreateLoad(
          B.getInt32Ty(),
          B.CreateGEP(B.getInt32Ty(), findArgument(F, "in"), Index),
          "x" + Twine(I));
    }
    Env.PerLane.push_back(X);
  }
}

void Signature::emitReturn(Body &Variables) {
  SmallVector<Value *> Results = Variables.getResults(NumResults);
  if (auto *Struct = dyn_cast<StructType>(F->getReturnType())) {
    Value *All = Constant::getNullValue(Struct);
    for (auto [I, V] : enumerate(Results))
      All = B.CreateInsertValue(
          All, B.CreateBitCast(V, Struct->getElementType(I)), I);
    B.CreateRet(All);
    return;
  }

  if (Value *Out = findArgument(F, "out")) {
    Value *First = B.CreateMul(Env.LaneId, B.getInt32(NumResults));
    Value *Own = B.CreateGEP(B.getInt32Ty(), Out, First);
    for (auto [I, V] : enumerate(Results))
      B.CreateStore(V, B.CreateGEP(B.getInt32Ty(), Own, B.getInt32(I)));
  } else {
    constexpr unsigned Position = 12;
    bool IsPixel = F->getCallingConv() == CallingConv::AMDGPU_PS;
    for (unsigned I = 0; I != NumResults; I += 4) {
      Value *IsLast = B.getInt1(I + 4 == NumResults);
      B.CreateIntrinsic(Intrinsic::amdgcn_exp, B.getInt32Ty(),
                        {/*Target=*/B.getInt32(IsPixel ? I / 4 : Position),
                         /*Enable=*/B.getInt32(15), Results[I], Results[I + 1],
                         Results[I + 2], Results[I + 3], /*Done=*/IsLast,
                         /*ValidMask=*/IsPixel ? IsLast : B.getFalse()});
    }
  }
  B.CreateRetVoid();
}

void Signature::emitMain() {
  Module &M = *F->getParent();
  Function *Main =
      Function::Create(FunctionType::get(B.getInt32Ty(), /*isVarArg=*/false),
                       GlobalValue::ExternalLinkage, "main", M);
  B.SetInsertPoint(BasicBlock::Create(M.getContext(), "entry", Main));
  FunctionCallee Printf = M.getOrInsertFunction(
      "printf",
      FunctionType::get(B.getInt32Ty(), B.getPtrTy(), /*isVarArg=*/true));
  auto Print = [&](StringRef Prefix, ArrayRef<Value *> Values,
                   StringRef Suffix) {
    std::string Format = Prefix.str();
    for (size_t I = 0; I != Values.size(); ++I)
      Format += " %u";
    SmallVector<Value *> Args = {B.CreateGlobalString(Format + Suffix.str())};
    append_range(Args, Values);
    B.CreateCall(Printf, Args);
  };
  auto Draw = [&] {
    SmallVector<Value *> Values;
    for (unsigned I = 0; I != NumInputs; ++I)
      Values.push_back(B.getInt32(R.percent(50) ? R.below(8) : R.next()));
    return Values;
  };

  SmallVector<Value *> Uniform = Draw();
  Print("; UNIFORM:", Uniform, "\n");
  for (unsigned Lane = 0; Lane != 16; ++Lane) {
    SmallVector<Value *> PerLane = Draw(), Args = Uniform, Results;
    append_range(Args, PerLane);
    CallInst *Call = B.CreateCall(F, Args);
    Call->setAttributes(F->getAttributes());
    for (unsigned I = 0; I != NumResults; ++I)
      Results.push_back(B.CreateExtractValue(Call, I));
    Print("; LANE:", PerLane, " ->");
    Print("", Results, "\n");
  }
  B.CreateRet(B.getInt32(0));
}
