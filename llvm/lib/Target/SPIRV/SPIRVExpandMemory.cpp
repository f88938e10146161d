//===- SPIRVExpandMemory.cpp - Copies that SPIR-V lacks -------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// OpCopyMemorySized promises nothing if the ranges overlap, and fills memory
// only by copying a constant. After this pass a kernel has no llvm.memmove, and
// no llvm.memset whose constant would be long. Nor does it index an array of no
// elements, such as a flexible member, for which SPIR-V has no type.
//
//===----------------------------------------------------------------------===//

#include "SPIRV.h"
#include "SPIRVSubtarget.h"
#include "SPIRVTargetMachine.h"
#include "SPIRVUtils.h"
#include "llvm/Analysis/AliasAnalysis.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/Analysis/Utils/Local.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Transforms/Utils/LowerMemIntrinsics.h"

using namespace llvm;

/// The most bytes that are set aside to spare a loop.
static constexpr uint64_t MaxBufferSize = 256;

namespace {
class SPIRVExpandMemory : public FunctionPass {
  const SPIRVSubtarget &ST;

  bool mayOverlap(const MemMoveInst &Move) const;
  void expandMove(MemMoveInst &Move) const;

public:
  static char ID;
  explicit SPIRVExpandMemory(const SPIRVTargetMachine &TM)
      : FunctionPass(ID), ST(*TM.getSubtargetImpl()) {}

  StringRef getPassName() const override { return "SPIRV expand memory"; }
  bool runOnFunction(Function &F) override;
};
} // namespace

char SPIRVExpandMemory::ID = 0;

bool SPIRVExpandMemory::mayOverlap(const MemMoveInst &Move) const {
  using namespace SPIRV::StorageClass;
  StorageClass From =
      addressSpaceToStorageClass(Move.getSourceAddressSpace(), ST);
  StorageClass To = addressSpaceToStorageClass(Move.getDestAddressSpace(), ST);
  if (From == UniformConstant || From == Input)
    return false;
  auto IsApart = [](StorageClass SC) {
    return SC == SPIRV::StorageClass::Function || SC == Workgroup;
  };
  if (From != To && From != Generic && To != Generic &&
      (IsApart(From) || IsApart(To)))
    return false;
  const Value *Source = getUnderlyingObject(Move.getRawSource());
  const Value *Dest = getUnderlyingObject(Move.getRawDest());
  return Source == Dest || !isIdentifiedObject(Source) ||
         !isIdentifiedObject(Dest);
}

void SPIRVExpandMemory::expandMove(MemMoveInst &Move) const {
  IRBuilder<> B(&Move);
  Value *Dest = Move.getRawDest(), *Source = Move.getRawSource();
  MaybeAlign SourceAlign = Move.getSourceAlign();
  auto *Length = dyn_cast<ConstantInt>(Move.getLength());
  if (Length && Length->isZero())
    return;

  if (mayOverlap(Move)) {
    if (!Length || Length->getZExtValue() > MaxBufferSize) {
      // The loop compares the pointers to choose its direction.
      if (Dest->getType() != Source->getType()) {
        Type *GenericTy = B.getPtrTy(
            storageClassToAddressSpace(SPIRV::StorageClass::Generic));
        Dest = B.CreateAddrSpaceCast(Dest, GenericTy);
        Source = B.CreateAddrSpaceCast(Source, GenericTy);
      }
      // An index is signed, and a length is not.
      Value *Count = B.CreateZExtOrTrunc(Move.getLength(),
                                         B.getIntNTy(ST.getPointerSize()));
      auto *Loop = cast<MemMoveInst>(B.CreateMemMove(Dest, Move.getDestAlign(),
                                                     Source, SourceAlign, Count,
                                                     Move.isVolatile()));
      expandMemMoveAsLoop(Loop, TargetTransformInfo(Move.getDataLayout()));
      Loop->eraseFromParent();
      return;
    }
    IRBuilder<> Entry(&Move.getFunction()->getEntryBlock().front());
    AllocaInst *Buffer = Entry.CreateAlloca(
        ArrayType::get(B.getInt8Ty(), Length->getZExtValue()));
    Buffer->setAlignment(SourceAlign.valueOrOne());
    B.CreateMemCpy(Buffer, SourceAlign, Source, SourceAlign, Length,
                   Move.isVolatile());
    Source = Buffer;
  }
  B.CreateMemCpy(Dest, Move.getDestAlign(), Source, SourceAlign,
                 Move.getLength(), Move.isVolatile());
}

/// Whether \p Set would be a copy of a constant with very many operands.
static bool needsLongConstant(const MemSetInst &Set) {
  auto *Byte = dyn_cast<ConstantInt>(Set.getValue());
  auto *Length = dyn_cast<ConstantInt>(Set.getLength());
  return Byte && !Byte->isZero() && Length &&
         Length->getZExtValue() > 16 * MaxBufferSize;
}

static bool hasEmptyArray(Type *Ty) {
  return (Ty->isArrayTy() && !Ty->getArrayNumElements()) ||
         any_of(Ty->subtypes(), hasEmptyArray);
}

/// Makes \p GEP count in bytes, which takes none of its types.
static void countInBytes(GetElementPtrInst &GEP) {
  IRBuilder<> B(&GEP);
  Value *Offset = emitGEPOffset(&B, GEP.getDataLayout(), &GEP);
  GEP.replaceAllUsesWith(B.Insert(GetElementPtrInst::Create(
      B.getInt8Ty(), GEP.getPointerOperand(), Offset)));
}

bool SPIRVExpandMemory::runOnFunction(Function &F) {
  bool Changed = false;
  for (Instruction *I : to_vector(make_pointer_range(instructions(F)))) {
    if (auto *Move = dyn_cast<MemMoveInst>(I))
      expandMove(*Move);
    else if (auto *Set = dyn_cast<MemSetInst>(I);
             Set && needsLongConstant(*Set))
      expandMemSetAsLoop(Set);
    else if (auto *GEP = dyn_cast<GetElementPtrInst>(I);
             GEP && hasEmptyArray(GEP->getSourceElementType()))
      countInBytes(*GEP);
    else
      continue;
    I->eraseFromParent();
    Changed = true;
  }
  return Changed;
}

FunctionPass *llvm::createSPIRVExpandMemoryPass(const SPIRVTargetMachine &TM) {
  return new SPIRVExpandMemory(TM);
}
