//===- SPIRVSplitValues.cpp - Values of types that SPIR-V lacks -----------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The optimizer makes values that the source never had: an i65 for the closed
// form of a sum, a <32 x i8> for a union. This pass keeps such a value as a
// list of parts: the elements of a vector, or the 32-bit words of an integer,
// lowest first and with zeros above its width.
//
// A function is rewritten whole or not at all, so that SPIRVCheckSupport names
// an instruction of the input if it has to refuse.
//
//===----------------------------------------------------------------------===//

#include "SPIRV.h"
#include "SPIRVUtils.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/InstVisitor.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;

static constexpr unsigned WordWidth = 32;
/// Past this many parts a value is refused. A product takes their square.
static constexpr unsigned MaxParts = 256;

namespace {

using Parts = SmallVector<Value *>;

/// Each visitor returns the parts of the instruction's result.
class Splitter : public InstVisitor<Splitter, Parts> {
  IRBuilder<> B;
  DenseMap<Value *, Parts> Split;

  Parts getParts(Value *V);
  Value *slice(Value *V, int64_t Offset, unsigned Width);
  Parts reslice(Value *V, Type *Ty, int64_t Offset = 0, bool IsSigned = false);
  Parts clearTop(Parts Words, Type *Ty);
  Value *isLess(Value *L, Value *R, bool IsSigned);
  Parts add(BinaryOperator &I);
  Parts multiply(BinaryOperator &I);
  Parts access(Instruction &I, Value *Stored);

public:
  explicit Splitter(LLVMContext &Ctx) : B(Ctx) {}
  void run(Function &F);

  Parts visitInstruction(Instruction &I);
  Parts visitBinaryOperator(BinaryOperator &I);
  Parts visitICmpInst(ICmpInst &I);
  Parts visitCastInst(CastInst &I);
  Parts visitPHINode(PHINode &I);
  Parts visitExtractElementInst(ExtractElementInst &I);
  Parts visitInsertElementInst(InsertElementInst &I);
  Parts visitShuffleVectorInst(ShuffleVectorInst &I);
  Parts visitLoadInst(LoadInst &I) { return access(I, nullptr); }
  Parts visitStoreInst(StoreInst &I) { return access(I, I.getValueOperand()); }
};

class SPIRVSplitValues : public FunctionPass {
public:
  static char ID;
  SPIRVSplitValues() : FunctionPass(ID) {}

  StringRef getPassName() const override { return "SPIRV split values"; }
  bool runOnFunction(Function &F) override;
};

} // namespace

char SPIRVSplitValues::ID = 0;

static bool isWide(Type *Ty) {
  return Ty->isIntegerTy() && Ty->getIntegerBitWidth() > 64;
}

static bool needsSplit(Type *Ty) {
  auto *VecTy = dyn_cast<FixedVectorType>(Ty);
  return isWide(Ty) || (VecTy && !isVectorLength(VecTy->getNumElements()));
}

static Type *getPartType(Type *Ty) {
  return isWide(Ty) ? Type::getIntNTy(Ty->getContext(), WordWidth)
                    : Ty->getScalarType();
}

static unsigned countParts(Type *Ty) {
  if (auto *VecTy = dyn_cast<FixedVectorType>(Ty))
    return VecTy->getNumElements();
  return isWide(Ty) ? divideCeil(Ty->getIntegerBitWidth(), WordWidth) : 1;
}

static bool isAffected(Instruction &I) {
  return needsSplit(I.getType()) || any_of(I.operands(), [](Value *V) {
           return needsSplit(V->getType());
         });
}

static bool canSplit(Instruction &I) {
  auto HasParts = [](Value *V) {
    Type *Ty = V->getType(), *PartTy = getPartType(Ty);
    return !needsSplit(Ty) ||
           (!isa<Argument, ConstantExpr>(V) && countParts(Ty) <= MaxParts &&
            !PartTy->isPointerTy() && PartTy->getScalarSizeInBits() <= 64);
  };
  if (!HasParts(&I) || !all_of(I.operands(), HasParts))
    return false;
  if (isa<LoadInst, StoreInst>(I)) {
    Type *Ty = getLoadStoreType(&I);
    return !I.isAtomic() &&
           (isWide(Ty) ||
            is_contained({8U, 16U, 32U, 64U}, Ty->getScalarSizeInBits()));
  }
  if (isa<ExtractElementInst, InsertElementInst>(I))
    return !isWide(I.getOperand(I.getNumOperands() - 1)->getType());
  if (isa<PHINode, SelectInst, FreezeInst, CmpInst, UnaryOperator,
          ShuffleVectorInst, TruncInst, ZExtInst, SExtInst, BitCastInst>(I))
    return true;
  if (!isa<BinaryOperator, CastInst>(I))
    return false;
  return I.getType()->isVectorTy() ||
         (isa<BinaryOperator>(I) && !I.isIntDivRem() &&
          (!I.isShift() || isa<ConstantInt>(I.getOperand(1))));
}

Parts Splitter::getParts(Value *V) {
  if (auto It = Split.find(V); It != Split.end())
    return It->second;
  Type *Ty = V->getType();
  Parts Result;
  for (unsigned Idx = 0; Idx != countParts(Ty); ++Idx) {
    if (Ty->isVectorTy())
      Result.push_back(B.CreateExtractElement(V, B.getInt32(Idx)));
    else if (isWide(Ty))
      Result.push_back(B.getInt(isa<ConstantInt>(V) ? cast<ConstantInt>(V)
                                                          ->getValue()
                                                          .lshr(Idx * WordWidth)
                                                          .trunc(WordWidth)
                                                    : APInt(WordWidth, 0)));
    else
      Result.push_back(V);
  }
  return Result;
}

/// \p Width bits of \p V from \p Offset on, with zeros outside of \p V.
Value *Splitter::slice(Value *V, int64_t Offset, unsigned Width) {
  int64_t PartWidth = getPartType(V->getType())->getScalarSizeInBits();
  Type *Ty = B.getIntNTy(Width);
  Value *Result = nullptr;
  for (auto [Idx, Part] : enumerate(getParts(V))) {
    int64_t Position = int64_t(Idx) * PartWidth - Offset;
    if (Position <= -PartWidth || Position >= int64_t(Width))
      continue;
    Value *Bits = B.CreateBitCast(Part, B.getIntNTy(PartWidth));
    if (Position < 0)
      Bits = B.CreateLShr(Bits, -Position);
    Bits = B.CreateZExtOrTrunc(Bits, Ty);
    if (Position > 0)
      Bits = B.CreateShl(Bits, Position);
    Result = Result ? B.CreateOr(Result, Bits) : Bits;
  }
  return Result ? Result : Constant::getNullValue(Ty);
}

/// The parts of a \p Ty that has the bits of \p V from \p Offset on.
Parts Splitter::reslice(Value *V, Type *Ty, int64_t Offset, bool IsSigned) {
  Type *PartTy = getPartType(Ty);
  int64_t Width = PartTy->getScalarSizeInBits();
  int64_t End = V->getType()->getPrimitiveSizeInBits();
  Value *Sign = IsSigned ? slice(V, End - 1, 1) : nullptr;
  Parts Result;
  for (unsigned Idx = 0; Idx != countParts(Ty); ++Idx, Offset += Width) {
    Value *Bits = slice(V, Offset, Width);
    if (Sign && Offset + Width > End)
      Bits = B.CreateOr(Bits, B.CreateShl(B.CreateSExt(Sign, PartTy),
                                          std::max<int64_t>(End - Offset, 0)));
    Result.push_back(B.CreateBitCast(Bits, PartTy));
  }
  return clearTop(Result, Ty);
}

Parts Splitter::clearTop(Parts Words, Type *Ty) {
  if (unsigned Used = isWide(Ty) ? Ty->getIntegerBitWidth() % WordWidth : 0)
    Words.back() = B.CreateAnd(Words.back(), maskTrailingOnes<uint32_t>(Used));
  return Words;
}

/// Does \p I on each part. A scalar condition serves for all.
Parts Splitter::visitInstruction(Instruction &I) {
  SmallVector<Parts> Operands;
  for (Value *Op : I.operands())
    Operands.push_back(getParts(Op));
  Parts Result;
  for (unsigned Idx = 0; Idx != countParts(I.getType()); ++Idx) {
    Instruction *Part = I.clone();
    Part->mutateType(getPartType(I.getType()));
    for (auto [Op, List] : zip(Part->operands(), Operands))
      Op.set(List[List.size() > 1 ? Idx : 0]);
    Result.push_back(B.Insert(Part));
  }
  return Result;
}

Parts Splitter::add(BinaryOperator &I) {
  Parts Result;
  Value *Carry = B.getInt64(0);
  for (auto [L, R] :
       zip(getParts(I.getOperand(0)), getParts(I.getOperand(1)))) {
    Value *Left = B.CreateAdd(Carry, B.CreateZExt(L, B.getInt64Ty()));
    Value *Sum =
        B.CreateBinOp(I.getOpcode(), Left, B.CreateZExt(R, B.getInt64Ty()));
    Result.push_back(B.CreateTrunc(Sum, B.getInt32Ty()));
    Carry = B.CreateAShr(Sum, WordWidth);
  }
  return clearTop(Result, I.getType());
}

Parts Splitter::multiply(BinaryOperator &I) {
  Parts L = getParts(I.getOperand(0)), R = getParts(I.getOperand(1));
  Parts Result(L.size(), B.getInt32(0));
  auto Long = [&](Value *V) { return B.CreateZExt(V, B.getInt64Ty()); };
  for (unsigned Row = 0; Row != L.size(); ++Row) {
    Value *Carry = B.getInt64(0);
    for (unsigned Idx = Row; Idx != L.size(); ++Idx) {
      Value *Left = Long(L[Row]);
      Value *Sum = B.CreateAdd(B.CreateMul(Left, Long(R[Idx - Row])), Carry);
      Sum = B.CreateAdd(Sum, Long(Result[Idx]));
      Result[Idx] = B.CreateTrunc(Sum, B.getInt32Ty());
      Carry = B.CreateLShr(Sum, WordWidth);
    }
  }
  return clearTop(Result, I.getType());
}

Parts Splitter::visitBinaryOperator(BinaryOperator &I) {
  if (!isWide(I.getType()) || I.isBitwiseLogicOp())
    return visitInstruction(I);
  if (!I.isShift())
    return I.getOpcode() == Instruction::Mul ? multiply(I) : add(I);
  int64_t Amount =
      cast<ConstantInt>(I.getOperand(1))->getLimitedValue(INT32_MAX);
  return reslice(I.getOperand(0), I.getType(),
                 I.getOpcode() == Instruction::Shl ? -Amount : Amount,
                 I.isArithmeticShift());
}

Value *Splitter::isLess(Value *L, Value *R, bool IsSigned) {
  Value *Less = B.getFalse();
  for (auto [Left, Right] : zip(getParts(L), getParts(R))) {
    Value *IsSame = B.CreateICmpEQ(Left, Right);
    Less = B.CreateSelect(IsSame, Less, B.CreateICmpULT(Left, Right));
  }
  // Signs that differ turn the order round.
  if (IsSigned)
    for (Value *V : {L, R})
      Less = B.CreateXor(Less,
                         slice(V, V->getType()->getIntegerBitWidth() - 1, 1));
  return Less;
}

Parts Splitter::visitICmpInst(ICmpInst &I) {
  Value *L = I.getOperand(0), *R = I.getOperand(1);
  if (!isWide(L->getType()))
    return visitInstruction(I);
  ICmpInst::Predicate Predicate = I.getPredicate();
  if (ICmpInst::isGT(Predicate) || ICmpInst::isLE(Predicate))
    std::swap(L, R);
  Value *Result = isLess(L, R, I.isSigned());
  if (I.isEquality())
    Result = B.CreateOr(Result, isLess(R, L, /*IsSigned=*/false));
  return {I.isTrueWhenEqual() ? B.CreateNot(Result) : Result};
}

Parts Splitter::visitCastInst(CastInst &I) {
  if (I.getType()->isVectorTy() && !isa<BitCastInst>(I))
    return visitInstruction(I);
  return reslice(I.getOperand(0), I.getType(), 0, isa<SExtInst>(I));
}

Parts Splitter::visitPHINode(PHINode &I) {
  Parts Result;
  for (unsigned Idx = 0; Idx != countParts(I.getType()); ++Idx)
    Result.push_back(B.CreatePHI(getPartType(I.getType()), I.getNumOperands()));
  return Result;
}

/// Whether the index \p V is \p Idx, which its type may be too narrow for.
static Value *isIndex(IRBuilder<> &B, Value *V, size_t Idx) {
  return B.CreateICmpEQ(B.CreateZExtOrTrunc(V, B.getInt32Ty()),
                        B.getInt32(Idx));
}

static Value *choose(IRBuilder<> &B, Value *Condition, Value *T, Value *F) {
  if (auto *Known = dyn_cast<ConstantInt>(Condition))
    return Known->isOne() ? T : F;
  return B.CreateSelect(Condition, T, F);
}

Parts Splitter::visitExtractElementInst(ExtractElementInst &I) {
  Parts Elements = getParts(I.getVectorOperand());
  Value *Result = Elements[0];
  for (auto [Idx, Element] : drop_begin(enumerate(Elements)))
    Result = choose(B, isIndex(B, I.getIndexOperand(), Idx), Element, Result);
  return {Result};
}

Parts Splitter::visitInsertElementInst(InsertElementInst &I) {
  Parts Result = getParts(I.getOperand(0));
  for (auto [Idx, Element] : enumerate(Result))
    Element =
        choose(B, isIndex(B, I.getOperand(2), Idx), I.getOperand(1), Element);
  return Result;
}

Parts Splitter::visitShuffleVectorInst(ShuffleVectorInst &I) {
  Parts Both = getParts(I.getOperand(0)), Result;
  Both.append(getParts(I.getOperand(1)));
  for (int Idx : I.getShuffleMask())
    Result.push_back(Both[std::max(Idx, 0)]);
  return Result;
}

/// Loads or stores each part by itself. \p Stored is null for a load.
Parts Splitter::access(Instruction &I, Value *Stored) {
  Type *Ty = getLoadStoreType(&I), *PartTy = getPartType(Ty);
  unsigned Size = I.getDataLayout().getTypeStoreSize(Ty);
  unsigned PartSize = PartTy->getScalarSizeInBits() / 8;
  Parts Result = Stored ? getParts(Stored) : Parts(countParts(Ty));
  for (auto [Idx, Part] : enumerate(Result)) {
    unsigned Offset = Idx * PartSize;
    Type *PieceTy =
        Size - Offset < PartSize ? B.getIntNTy(8 * (Size - Offset)) : PartTy;
    Value *Ptr = B.CreateConstInBoundsGEP1_32(
        PartTy, getLoadStorePointerOperand(&I), Idx);
    Align Alignment = commonAlignment(getLoadStoreAlignment(&I), Offset);
    if (Stored)
      B.CreateAlignedStore(B.CreateTruncOrBitCast(Part, PieceTy), Ptr,
                           Alignment, I.isVolatile());
    else
      Part = B.CreateZExtOrBitCast(
          B.CreateAlignedLoad(PieceTy, Ptr, Alignment, I.isVolatile()), PartTy);
  }
  return Stored ? Parts() : clearTop(Result, Ty);
}

void Splitter::run(Function &F) {
  EliminateUnreachableBlocks(F);
  SmallVector<Instruction *> Old;
  for (BasicBlock *BB : ReversePostOrderTraversal<Function *>(&F))
    for (Instruction &I : *BB)
      if (isAffected(I))
        Old.push_back(&I);

  for (Instruction *I : Old) {
    B.SetInsertPoint(I);
    Parts Result = visit(I);
    if (needsSplit(I->getType())) {
      Split[I] = Result;
    } else if (I->getType()->isVectorTy()) {
      Value *Vector = PoisonValue::get(I->getType());
      for (auto [Idx, Element] : enumerate(Result))
        Vector = B.CreateInsertElement(Vector, Element, B.getInt32(Idx));
      I->replaceAllUsesWith(Vector);
    } else if (!Result.empty()) {
      I->replaceAllUsesWith(Result[0]);
    }
  }
  for (Instruction *I : Old)
    if (auto *Phi = dyn_cast<PHINode>(I))
      for (auto [In, From] : zip(Phi->incoming_values(), Phi->blocks()))
        for (auto [Part, Incoming] : zip(getParts(Phi), getParts(In)))
          cast<PHINode>(Part)->addIncoming(Incoming, From);
  for (Instruction *I : Old)
    I->dropAllReferences();
  for (Instruction *I : Old)
    I->eraseFromParent();
}

bool SPIRVSplitValues::runOnFunction(Function &F) {
  if (none_of(instructions(F), isAffected) ||
      !all_of(instructions(F),
              [](Instruction &I) { return !isAffected(I) || canSplit(I); }))
    return false;
  Splitter(F.getContext()).run(F);
  return true;
}

FunctionPass *llvm::createSPIRVSplitValuesPass() {
  return new SPIRVSplitValues();
}
