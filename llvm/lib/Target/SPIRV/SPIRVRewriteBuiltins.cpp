//===- SPIRVRewriteBuiltins.cpp - OpenCL's builtins in IR -----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// SPIRVBuiltins turns a call into an instruction with the call's own operands
// and result. After this pass that is right for every call: where OpenCL C and
// SPIR-V differ in an operand or in the result, the difference is spelled out
// in IR.
//
//   fmax(<4 x float> %v, float %s)
//     =>  fmax(<4 x float> %v, <4 x float> %splat)
//
// A builtin is known by its name alone, so the new declaration takes the old
// name.
//
//===----------------------------------------------------------------------===//

#include "SPIRV.h"
#include "SPIRVBuiltins.h"
#include "SPIRVUtils.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace {

/// Rewrites the calls to one builtin. Each rule returns the value that replaces
/// the call, or null if the call is right as it is.
class Rewriter {
  IRBuilder<> B;
  Function &Old;
  Function *New = nullptr;

  Value *call(Type *ResultTy, ArrayRef<Value *> Args);

  Value *splatScalars(CallInst &Call);
  Value *testSigns(CallInst &Call);
  Value *testPredicate(CallInst &Call);
  Value *packLocalId(CallInst &Call);
  Value *exchangeBits(CallInst &Call);
  Value *trimGradients(CallInst &Call);
  Value *queryFence(CallInst &Call);
  Value *queryArraySize(CallInst &Call);
  Value *queryDimensions(CallInst &Call);
  Value *queryChannelOrder(CallInst &Call) { return renumber(Call, 0x10B0); }
  Value *queryChannelType(CallInst &Call) { return renumber(Call, 0x10D0); }
  Value *renumber(CallInst &Call, unsigned First);

public:
  explicit Rewriter(Function &Old) : B(Old.getContext()), Old(Old) {}
  bool run();
};

class SPIRVRewriteBuiltins : public ModulePass {
public:
  static char ID;
  SPIRVRewriteBuiltins() : ModulePass(ID) {}

  StringRef getPassName() const override { return "SPIRV rewrite builtins"; }
  bool runOnModule(Module &M) override;
};

} // namespace

char SPIRVRewriteBuiltins::ID = 0;

/// Calls the builtin with the signature that its instruction has.
Value *Rewriter::call(Type *ResultTy, ArrayRef<Value *> Args) {
  auto *Ty = FunctionType::get(
      ResultTy, map_to_vector(Args, [](Value *V) { return V->getType(); }),
      /*isVarArg=*/false);
  if (!New) {
    New = Function::Create(Ty, Old.getLinkage(), "", Old.getParent());
    New->setCallingConv(Old.getCallingConv());
  }
  CallInst *Call = B.CreateCall(Ty, New, Args);
  Call->setCallingConv(New->getCallingConv());
  return Call;
}

/// OpenCL C lets a scalar stand for a vector of equal elements.
Value *Rewriter::splatScalars(CallInst &Call) {
  auto *Ty = dyn_cast<VectorType>(Call.getType());
  auto IsScalar = [](Value *V) {
    return V->getType()->isIntegerTy() || V->getType()->isFloatingPointTy();
  };
  if (!Ty || none_of(Call.args(), IsScalar))
    return nullptr;
  SmallVector<Value *> Args(Call.args());
  for (Value *&Arg : Args) {
    if (!IsScalar(Arg))
      continue;
    // Not folded even for a constant, which is the translator's form too.
    unsigned Length = Ty->getElementCount().getFixedValue();
    Value *None =
        PoisonValue::get(FixedVectorType::get(Arg->getType(), Length));
    Value *First =
        B.Insert(InsertElementInst::Create(None, Arg, B.getInt32(0)));
    Arg = B.CreateShuffleVector(First, SmallVector<int>(Length, 0));
  }
  return call(Ty, Args);
}

/// any and all look at the top bits of integers, OpAny and OpAll at booleans.
Value *Rewriter::testSigns(CallInst &Call) {
  Value *V = Call.getArgOperand(0);
  if (!V->getType()->isIntOrIntVectorTy() || !Call.getType()->isIntegerTy())
    return nullptr;
  if (!V->getType()->isIntOrIntVectorTy(1))
    V = B.CreateIsNeg(V);
  return V->getType()->isVectorTy() ? call(Call.getType(), V)
                                    : B.CreateZExt(V, Call.getType());
}

/// The predicate of a group function is an int, and that of SPIR-V a boolean.
Value *Rewriter::testPredicate(CallInst &Call) {
  SmallVector<Value *> Args(Call.args());
  if (!Args[0]->getType()->isIntegerTy(32))
    return nullptr;
  Args[0] = B.CreateIsNotNull(Args[0]);
  return call(Call.getType(), Args);
}

/// OpGroupBroadcast takes the coordinates of a work-item as one vector.
Value *Rewriter::packLocalId(CallInst &Call) {
  if (Call.arg_size() < 3)
    return nullptr;
  Value *Id = PoisonValue::get(FixedVectorType::get(
      Call.getArgOperand(1)->getType(), Call.arg_size() - 1));
  for (auto [Idx, Coordinate] : enumerate(drop_begin(Call.args())))
    Id = B.CreateInsertElement(Id, Coordinate, B.getInt32(Idx));
  return call(Call.getType(), {Call.getArgOperand(0), Id});
}

/// OpAtomicCompareExchange takes integers only, and OpenCL compares the bits.
Value *Rewriter::exchangeBits(CallInst &Call) {
  SmallVector<Value *> Args(Call.args());
  if (Args.size() < 3 || !Args[2]->getType()->isFloatingPointTy())
    return nullptr;
  Args[2] = B.CreateBitCast(
      Args[2], B.getIntNTy(Args[2]->getType()->getScalarSizeInBits()));
  return call(Call.getType(), Args);
}

/// The gradients in a 3D image have a fourth element that SPIR-V does not take.
Value *Rewriter::trimGradients(CallInst &Call) {
  SmallVector<Value *> Args(Call.args());
  if (Args.size() != 5 ||
      Args[3]->getType() != FixedVectorType::get(B.getFloatTy(), 4))
    return nullptr;
  for (Value *&Gradient : drop_begin(Args, 3))
    Gradient = B.CreateShuffleVector(Gradient, ArrayRef<int>{0, 1, 2});
  return call(Call.getType(), Args);
}

/// OpenCL's flags for local and global memory lie 8 bits below SPIR-V's.
Value *Rewriter::queryFence(CallInst &Call) {
  if (!Call.getType()->isIntegerTy(32))
    return nullptr;
  return B.CreateLShr(call(Call.getType(), Call.getArgOperand(0)), 8);
}

/// The sizes of an image have 32 bits, but this one is a size_t.
Value *Rewriter::queryArraySize(CallInst &Call) {
  if (!Call.getType()->isIntegerTy(64))
    return nullptr;
  return B.CreateZExt(call(B.getInt32Ty(), Call.getArgOperand(0)),
                      Call.getType());
}

/// The fourth dimension of a 3D image is 0.
Value *Rewriter::queryDimensions(CallInst &Call) {
  if (Call.getType() != FixedVectorType::get(B.getInt32Ty(), 4))
    return nullptr;
  return B.CreateInsertElement(call(Call.getType(), Call.getArgOperand(0)),
                               B.getInt32(0), B.getInt32(3));
}

/// SPIR-V counts from 0 what OpenCL counts from \p First.
Value *Rewriter::renumber(CallInst &Call, unsigned First) {
  if (!Call.getType()->isIntegerTy(32))
    return nullptr;
  return B.CreateAdd(call(Call.getType(), Call.getArgOperand(0)),
                     B.getInt32(First));
}

bool Rewriter::run() {
  std::string Demangled = getOclOrSpirvBuiltinDemangledName(Old.getName());
  if (Demangled.empty() || Old.arg_empty())
    return false;
  std::string Name = SPIRV::lookupBuiltinNameHelper(Demangled);
  auto Rule =
      StringSwitch<Value *(Rewriter::*)(CallInst &)>(Name)
          .Cases("min", "max", "fmin", "fmax", "clamp", "mix", "step",
                 "smoothstep", "ldexp", &Rewriter::splatScalars)
          .Cases("s_min", "s_max", "s_clamp", "u_min", "u_max", "u_clamp",
                 "fclamp", "fmin_common", "fmax_common",
                 &Rewriter::splatScalars)
          .Cases("any", "all", &Rewriter::testSigns)
          .Case("work_group_broadcast", &Rewriter::packLocalId)
          .StartsWith("atomic_compare_exchange_", &Rewriter::exchangeBits)
          .StartsWith("read_image", &Rewriter::trimGradients)
          .Case("get_fence", &Rewriter::queryFence)
          .Case("get_image_array_size", &Rewriter::queryArraySize)
          .Case("get_image_dim", &Rewriter::queryDimensions)
          .Case("get_image_channel_order", &Rewriter::queryChannelOrder)
          .Case("get_image_channel_data_type", &Rewriter::queryChannelType)
          .Default(SPIRV::takesPredicate(Name) ? &Rewriter::testPredicate
                                               : nullptr);
  // The name goes to one declaration, so the calls change all or not at all.
  auto IsPlainCall = [&](User *U) {
    return isa<CallInst>(U) && cast<CallInst>(U)->getCalledFunction() == &Old;
  };
  if (!Rule || Old.isVarArg() || !all_of(Old.users(), IsPlainCall))
    return false;

  for (User *U : make_early_inc_range(Old.users())) {
    auto *Call = cast<CallInst>(U);
    B.SetInsertPoint(Call);
    Value *Result = (this->*Rule)(*Call);
    if (!Result)
      return false;
    if (isa<Instruction>(Result))
      Result->takeName(Call);
    Call->replaceAllUsesWith(Result);
    Call->eraseFromParent();
  }
  if (New)
    New->takeName(&Old);
  Old.eraseFromParent();
  return true;
}

bool SPIRVRewriteBuiltins::runOnModule(Module &M) {
  bool Changed = false;
  for (Function *F : to_vector(make_pointer_range(M)))
    if (F->isDeclaration())
      Changed |= Rewriter(*F).run();
  return Changed;
}

ModulePass *llvm::createSPIRVRewriteBuiltinsPass() {
  return new SPIRVRewriteBuiltins();
}
