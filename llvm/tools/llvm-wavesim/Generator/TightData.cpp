//===- TightData.cpp - Memory, atomics and aggregates of i1 ---------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A lane reads and writes only its own words. The words that all lanes share
/// take one commutative atomic operation each, whose result is not used.
///
//===----------------------------------------------------------------------===//

#include "Generator/TightBody.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

using namespace llvm;
using namespace llvm::wavesim;

/// The offset of one of the lane's words, in bytes.
Value *TightBody::getOwnOffset() {
  Value *First = B.CreateMul(Env.LaneId, B.getInt32(4 * WordsPerLane));
  return B.CreateAdd(First, B.getInt32(4 * R.below(WordsPerLane)));
}

void TightBody::emitAccess() {
  Type *I32 = B.getInt32Ty();
  Value *Zero = B.getInt32(0);
  if (Env.Table && R.percent(15))
    return define(
        B.CreateLoad(I32, getElement(Env.Table, 0, 64, R.percent(70))));
  Value *Stored = R.percent(60) ? getOperand(R.percent(30)) : nullptr;
  if (Env.Buffer && R.percent(50)) {
    Value *Offset = getOwnOffset();
    if (!Stored)
      return observe(B.CreateIntrinsic(Intrinsic::amdgcn_raw_buffer_load, I32,
                                       {Env.Buffer, Offset, Zero, Zero}));
    B.CreateIntrinsic(Intrinsic::amdgcn_raw_buffer_store, I32,
                      {Stored, Env.Buffer, Offset, Zero, Zero});
    return;
  }

  bool IsPrivate = Private && R.percent(40);
  Value *Word =
      getElement(IsPrivate ? Private : Env.Data, IsPrivate ? 0 : WordsPerLane,
                 WordsPerLane, R.percent(50));
  bool Volatile = IsPrivate ? VolatilePrivate : R.percent(15);
  if (Stored)
    B.CreateStore(Stored, Word, Volatile);
  else if (IsPrivate)
    define(B.CreateLoad(I32, Word, Volatile));
  else
    observe(B.CreateLoad(I32, Word, Volatile));
}

void TightBody::emitAtomic() {
  static constexpr AtomicRMWInst::BinOp Shared[] = {
      AtomicRMWInst::Add, AtomicRMWInst::UMax, AtomicRMWInst::Xor};
  constexpr auto Order = AtomicOrdering::Monotonic;
  SyncScope::ID Scope =
      B.getContext().getOrInsertSyncScopeID(R.pick({"", "agent", "workgroup"}));
  Value *X = getOperand(R.percent(40));
  if (R.percent(35)) {
    unsigned Index = R.below(std::size(Shared));
    Value *Counter = B.CreateGEP(B.getInt32Ty(), Env.Data,
                                 B.getInt32(NumLanes * WordsPerLane + Index));
    B.CreateAtomicRMW(Shared[Index], Counter, X, Align(4), Order, Scope);
    return;
  }
  if (Env.Buffer && R.percent(40))
    return observe(B.CreateIntrinsic(
        Intrinsic::amdgcn_raw_buffer_atomic_add, B.getInt32Ty(),
        {X, Env.Buffer, getOwnOffset(), B.getInt32(0), B.getInt32(0)}));

  Value *Word = getElement(Env.Data, WordsPerLane, WordsPerLane, R.percent(50));
  if (R.percent(20)) {
    Value *Pair = B.CreateAtomicCmpXchg(Word, getOperand(/*Uniform=*/false), X,
                                        Align(4), Order, Order, Scope);
    return observe(B.CreateExtractValue(Pair, R.below(2)));
  }
  // No instruction does a nand, so it becomes a compare-and-swap loop.
  auto Operation = R.pick({AtomicRMWInst::Add, AtomicRMWInst::Xchg,
                           AtomicRMWInst::Min, AtomicRMWInst::Nand});
  Value *Old = B.CreateAtomicRMW(Operation, Word, X, Align(4), Order, Scope);
  if (R.percent(70))
    observe(Old);
}

void TightBody::setUpBooleans() {
  Type *I1 = B.getInt1Ty();
  Vector = addVariable(
      Constant::getNullValue(FixedVectorType::get(I1, R.pick({2, 3, 4, 8}))),
      "vector");
  Record = addVariable(Constant::getNullValue(StructType::get(I1, I1, I1)),
                       "record");
  emitBooleanVector();
}

void TightBody::emitBooleanVector() {
  Value *V = load(Vector);
  unsigned Size = cast<FixedVectorType>(V->getType())->getNumElements();
  auto GetIndex = [&]() -> Value * {
    if (!isPowerOf2_32(Size) || R.percent(75))
      return B.getInt32(R.below(Size));
    return B.CreateAnd(getInteger(R.percent(50)), Size - 1);
  };
  switch (R.below(6)) {
  case 0:
    return define(B.CreateExtractElement(V, GetIndex()));
  case 1:
    return define(B.CreateIsNotNull(B.CreateBitCast(V, B.getIntNTy(Size))));
  case 2: {
    Value *Bit = getCondition(R.percent(30));
    V = B.CreateInsertElement(V, Bit, GetIndex());
    break;
  }
  case 3: {
    SmallVector<int, 8> Sources;
    for (unsigned I = 0; I != Size; ++I)
      Sources.push_back(R.below(Size));
    Value *Shuffled = B.CreateShuffleVector(V, V, Sources);
    V = B.CreateSelect(getCondition(R.percent(30)), Shuffled, V);
    break;
  }
  default: {
    SmallVector<uint32_t, 8> Bounds;
    for (unsigned I = 0; I != Size; ++I)
      Bounds.push_back(R.between(1, 8));
    Value *Below =
        B.CreateICmpULT(B.CreateVectorSplat(Size, getInteger(R.percent(30))),
                        ConstantDataVector::get(B.getContext(), Bounds));
    V = B.CreateBinOp(R.pick({Instruction::Xor, Instruction::Or}), V, Below);
  }
  }
  B.CreateStore(V, Vector);
}

void TightBody::emitBooleanRecord() {
  Value *Old = load(Record);
  unsigned Field = R.below(Old->getType()->getStructNumElements());
  if (R.percent(35))
    return define(B.CreateExtractValue(Old, Field));
  Value *New = B.CreateInsertValue(Old, getCondition(R.percent(30)), Field);
  if (R.percent(30))
    New = B.CreateSelect(getCondition(R.percent(30)), New, Old);
  B.CreateStore(New, Record);
}

/// The bits of the vector and of the record, in one i32.
Value *TightBody::packBooleans() {
  Value *Packed = B.getInt32(0);
  auto Append = [&](Value *Bit) {
    Packed = B.CreateShl(Packed, 1);
    Packed = B.CreateOr(Packed, B.CreateZExt(Bit, B.getInt32Ty()));
  };
  Value *V = load(Vector), *Fields = load(Record);
  for (unsigned I = 0;
       I != cast<FixedVectorType>(V->getType())->getNumElements(); ++I)
    Append(B.CreateExtractElement(V, I));
  for (unsigned I = 0; I != Fields->getType()->getStructNumElements(); ++I)
    Append(B.CreateExtractValue(Fields, I));
  return Packed;
}
