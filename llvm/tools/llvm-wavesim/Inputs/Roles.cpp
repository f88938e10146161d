//===- Roles.cpp - What a function takes its inputs for -------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Inputs/Roles.h"
#include "Inputs/LaunchBuilder.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace llvm;
using namespace llvm::wavesim;

static StringRef getIntrinsicName(const Value &V) {
  auto *Call = dyn_cast<IntrinsicInst>(&V);
  return Call ? Call->getCalledFunction()->getName() : "";
}

bool wavesim::isInput(const Value &V) {
  return isa<Argument, LoadInst>(V) ||
         getIntrinsicName(V).contains("buffer.load");
}

bool wavesim::readsScene(const Value &V) {
  StringRef Name = getIntrinsicName(V);
  return Name.contains(".image.") || Name.contains(".interp.") ||
         Name.contains(".param.");
}

Roles::Roles(const Function &F) : F(F), Source(F), DL(F.getDataLayout()) {
  SetVector<const Function *> Reached;
  Reached.insert(&F);
  for (size_t N = 0; N != Reached.size(); ++N) {
    for (const Argument &Arg : Reached[N]->args())
      if (Arg.getType()->isPointerTy() &&
          Arg.getType()->getPointerAddressSpace() == AMDGPUAS::BUFFER_RESOURCE)
        markAll(&Arg, Role::Buffer);
    for (const Instruction &I : instructions(Reached[N])) {
      scan(I);
      if (auto *Call = dyn_cast<CallInst>(&I);
          Call && Call->getCalledFunction())
        Reached.insert(Call->getCalledFunction());
    }
  }
  while (!Worklist.empty()) {
    auto [Next, R] = Worklist.pop_back_val();
    follow(Next.first, Next.second, R);
  }
}

void Roles::mark(const Value *V, unsigned Word, Role R) {
  if (isa<Constant>(V))
    return;
  Role &Old = Found[{V, Word}];
  if (Old < R)
    Worklist.push_back({{V, Word}, Old = R});
}

/// \p R is the role of the first word, which those of the others follow from.
void Roles::markAll(const Value *V, Role R) {
  Type *Ty = V->getType();
  if (!Ty->isSingleValueType() || !Ty->isSized() || Ty->isScalableTy())
    return;
  unsigned Period = R >= Role::Buffer                               ? 4
                    : R == Role::AddressLow || R == Role::DoubleLow ? 2
                                                                    : 1;
  for (unsigned N = 0, End = divideCeil(DL.getTypeSizeInBits(Ty), 32); N != End;
       ++N)
    mark(V, N, Role(unsigned(R) + N % Period));
}

/// Marks the operands that \p I takes for something.
void Roles::scan(const Instruction &I) {
  StringRef Name = getIntrinsicName(I);
  bool IsImage = Name.contains(".image."), IsBuffer = Name.contains("buffer.");
  UsesScene |= readsScene(I);
  bool Computes = isa<BinaryOperator, UnaryOperator, CmpInst, SwitchInst,
                      GetElementPtrInst, IntrinsicInst, FPToSIInst, FPToUIInst,
                      SIToFPInst, UIToFPInst, FPExtInst, FPTruncInst>(I) &&
                  !Name.contains(".exp.") && !Name.contains("wqm") &&
                  !Name.contains("wwm");
  bool HasDescriptor = false;
  for (const Use &U : I.operands()) {
    Type *Ty = U->getType();
    // The data of a store come first, and may look like a descriptor.
    bool IsData = U.getOperandNo() == 0 && Name.contains(".store");
    bool IsWide = Ty->isSized() && !Ty->isScalableTy() &&
                  !Ty->isFPOrFPVectorTy() && DL.getTypeSizeInBits(Ty) >= 128;
    if (IsData)
      continue;
    if (IsImage && IsWide)
      markAll(U, Role::Opaque);
    else if (IsBuffer && IsWide && !std::exchange(HasDescriptor, true))
      markAll(U,
              Name.contains(".struct.") ? Role::IndexedBuffer : Role::Buffer);
    else if (Ty->isPointerTy() && I.mayReadOrWriteMemory() &&
             isBufferAddressSpace(Ty->getPointerAddressSpace()) &&
             (!isa<StoreInst>(I) || U.getOperandNo() == 1) &&
             (!isa<CallInst>(I) || isa<MemIntrinsic>(I)))
      markAll(U, Role::AddressLow);
    else if (Computes && Ty->isIntOrIntVectorTy())
      markAll(U, Role::Integer);
    else if (Computes && Ty->isFPOrFPVectorTy())
      markAll(U, Ty->getScalarSizeInBits() == 64   ? Role::DoubleLow
                 : Ty->getScalarSizeInBits() == 32 ? Role::Float
                                                   : Role::Halves);
  }
}

/// Passes the role of a word on to where the word comes from.
void Roles::follow(const Value *V, unsigned Word, Role R) {
  if (auto *Arg = dyn_cast<Argument>(V)) {
    for (const User *U : Arg->getParent()->users())
      if (auto *Call = dyn_cast<CallInst>(U);
          Call && Call->getCalledFunction() == Arg->getParent())
        mark(Call->getArgOperand(Arg->getArgNo()), Word, R);
    return;
  }
  auto *I = dyn_cast<Instruction>(V);
  if (!I)
    return;
  auto Pass = [&](unsigned Operand) { mark(I->getOperand(Operand), Word, R); };
  // Elements are followed only if they are whole words.
  auto WordsOf = [&](const Value *Vector) -> unsigned {
    return DL.getTypeSizeInBits(Vector->getType()->getScalarType()) / 32;
  };
  bool IsPlain = R < Role::AddressLow;

  switch (I->getOpcode()) {
  case Instruction::PHI:
    for (unsigned N = 0; N != I->getNumOperands(); ++N)
      Pass(N);
    return;
  case Instruction::Select:
    Pass(1);
    return Pass(2);
  case Instruction::BitCast:
  case Instruction::Freeze:
  case Instruction::Trunc:
  case Instruction::ZExt:
  case Instruction::SExt:
  case Instruction::IntToPtr:
  case Instruction::PtrToInt:
  case Instruction::AddrSpaceCast:
  case Instruction::GetElementPtr:
    return Pass(0);
  case Instruction::Add:
  case Instruction::Or:
  case Instruction::And: {
    // Of a base and an offset, the offset is the one that was computed.
    auto IsOffset = [](const Value *Operand) {
      return isa<BinaryOperator, ZExtInst, SExtInst>(Operand);
    };
    if (!IsPlain)
      Pass(IsOffset(I->getOperand(0)) && !IsOffset(I->getOperand(1)) &&
           !isa<Constant>(I->getOperand(1)));
    return;
  }
  case Instruction::ExtractElement:
    if (auto *At = dyn_cast<ConstantInt>(I->getOperand(1)); At && WordsOf(I))
      mark(I->getOperand(0), At->getLimitedValue(1024) * WordsOf(I) + Word, R);
    return;
  case Instruction::InsertElement:
    if (auto *At = dyn_cast<ConstantInt>(I->getOperand(2));
        At && WordsOf(I) && At->equalsInt(Word / WordsOf(I)))
      return mark(I->getOperand(1), Word % WordsOf(I), R);
    return Pass(0);
  case Instruction::ShuffleVector: {
    ArrayRef<int> Mask = cast<ShuffleVectorInst>(I)->getShuffleMask();
    unsigned Size = WordsOf(I);
    auto *Ty = dyn_cast<FixedVectorType>(I->getOperand(0)->getType());
    if (!Ty || !Size || Word / Size >= Mask.size() || Mask[Word / Size] < 0)
      return;
    unsigned From = Mask[Word / Size], Count = Ty->getNumElements();
    return mark(I->getOperand(From / Count), From % Count * Size + Word % Size,
                R);
  }
  case Instruction::Call:
    if (cast<CallInst>(I)->getIntrinsicID() == Intrinsic::amdgcn_readfirstlane)
      Pass(0);
    return;
  default:
    return;
  }
}
