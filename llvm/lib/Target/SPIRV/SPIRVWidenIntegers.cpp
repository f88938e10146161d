//===- SPIRVWidenIntegers.cpp - Compute on i1 and odd widths --------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// SPIR-V has no arithmetic on booleans, and integers of 8, 16, 32 and 64 bits
// only. An integer of another width lives in the low bits of the next of these,
// its container, and the bits above are unspecified: the selector makes a trunc
// or an extension within one container a copy.
//
// After this pass no result depends on those bits. An operation that would see
// them is done on operands that are extended by explicit masks or shifts, and
// so is arithmetic on i1. The output means the same as the input, but the masks
// look redundant, so no optimization may run between this pass and selection.
//
// With SPV_INTEL_arbitrary_precision_integers only i1 needs widening.
//
//===----------------------------------------------------------------------===//

#include "SPIRV.h"
#include "SPIRVSubtarget.h"
#include "SPIRVTargetMachine.h"
#include "SPIRVUtils.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/InstVisitor.h"
#include "llvm/IR/IntrinsicsSPIRV.h"

using namespace llvm;

namespace {

/// Each visitor returns the value that replaces the instruction, or null if it
/// stays, perhaps with new operands.
class Widener : public InstVisitor<Widener, Value *> {
  IRBuilder<> B;
  bool HasAllWidths;
  bool HasAddresses;

  /// Whether the elements of \p Ty have unspecified bits above them.
  bool isOdd(Type *Ty) const {
    return !HasAllWidths && Ty->isIntOrIntVectorTy() &&
           !is_contained({1U, 8U, 16U, 32U, 64U}, Ty->getScalarSizeInBits());
  }
  bool isNarrow(Type *Ty) const {
    return Ty->isIntOrIntVectorTy(1) || isOdd(Ty);
  }

  Value *extend(Value *V, bool IsSigned);
  void extendOperand(Use &U, bool IsSigned);
  void extendForCall(Use &U, AttributeSet Attrs);
  Value *toBits(Value *V);
  Value *fromBits(Value *Bits, Type *Ty);
  Value *widenIntrinsic(IntrinsicInst &I);
  bool needsSplit(Instruction &Access);
  Value *split(Instruction &Access, Value *Stored);

public:
  Widener(LLVMContext &Ctx, const SPIRVSubtarget &ST)
      : B(Ctx), HasAllWidths(ST.canUseExtension(
                    SPIRV::Extension::SPV_INTEL_arbitrary_precision_integers)),
        HasAddresses(ST.isOpenCLEnv()) {}

  void run(Instruction &I);

  Value *visitInstruction(Instruction &) { return nullptr; }
  Value *visitBinaryOperator(BinaryOperator &I);
  Value *visitICmpInst(ICmpInst &I);
  Value *visitCastInst(CastInst &I);
  Value *visitBitCastInst(BitCastInst &I);
  Value *visitIntrinsicInst(IntrinsicInst &I);
  Value *visitCallInst(CallInst &I);
  Value *visitReturnInst(ReturnInst &I);
  Value *visitSwitchInst(SwitchInst &I);
  Value *visitGetElementPtrInst(GetElementPtrInst &I);

  Value *visitLoadInst(LoadInst &I) {
    return needsSplit(I) ? split(I, nullptr) : nullptr;
  }
  Value *visitStoreInst(StoreInst &I) {
    return needsSplit(I) ? split(I, I.getValueOperand()) : nullptr;
  }
  Value *visitAllocaInst(AllocaInst &I) {
    extendOperand(I.getOperandUse(0), /*IsSigned=*/false);
    return nullptr;
  }
  Value *visitExtractElementInst(ExtractElementInst &I) {
    extendOperand(I.getOperandUse(1), /*IsSigned=*/false);
    return nullptr;
  }
  Value *visitInsertElementInst(InsertElementInst &I) {
    extendOperand(I.getOperandUse(2), /*IsSigned=*/false);
    return nullptr;
  }
};

class SPIRVWidenIntegers : public FunctionPass {
  const SPIRVTargetMachine &TM;

public:
  static char ID;
  explicit SPIRVWidenIntegers(const SPIRVTargetMachine &TM)
      : FunctionPass(ID), TM(TM) {}

  StringRef getPassName() const override { return "SPIRV widen integers"; }
  bool runOnFunction(Function &F) override;
};

} // namespace

char SPIRVWidenIntegers::ID = 0;

/// The type to compute a narrow \p Ty in. Booleans use the width that needs no
/// capability.
static Type *getWideType(Type *Ty) {
  unsigned Width = Ty->getScalarSizeInBits();
  return Ty->getWithNewBitWidth(Width == 1 ? 32
                                           : std::max(8U, bit_ceil(Width)));
}

/// Extends \p V to its wide type, with every bit defined.
Value *Widener::extend(Value *V, bool IsSigned) {
  Type *WideTy = getWideType(V->getType());
  unsigned Width = V->getType()->getScalarSizeInBits();
  unsigned WideWidth = WideTy->getScalarSizeInBits();
  if (!isOdd(V->getType()))
    return B.CreateIntCast(V, WideTy, IsSigned);
  Value *Raw = B.CreateZExt(V, WideTy);
  if (!IsSigned)
    return B.CreateAnd(Raw, APInt::getLowBitsSet(WideWidth, Width));
  return B.CreateAShr(B.CreateShl(Raw, WideWidth - Width), WideWidth - Width);
}

void Widener::extendOperand(Use &U, bool IsSigned) {
  if (isNarrow(U->getType()))
    U.set(extend(U, IsSigned));
}

/// Defines the upper bits where signext or zeroext promises them to other code.
void Widener::extendForCall(Use &U, AttributeSet Attrs) {
  bool IsSigned = Attrs.hasAttribute(Attribute::SExt);
  if (isOdd(U->getType()) && (IsSigned || Attrs.hasAttribute(Attribute::ZExt)))
    U.set(B.Insert(new TruncInst(extend(U, IsSigned), U->getType())));
}

Value *Widener::visitBinaryOperator(BinaryOperator &I) {
  if (!isNarrow(I.getType()) || I.isBitwiseLogicOp())
    return nullptr;

  Instruction::BinaryOps Opcode = I.getOpcode();
  if (isOdd(I.getType()) &&
      is_contained({Instruction::Add, Instruction::Sub, Instruction::Mul},
                   Opcode)) {
    // The low bits are right as they are, but the container may well wrap.
    I.dropPoisonGeneratingFlags();
    return nullptr;
  }

  bool IsSigned = is_contained(
      {Instruction::SDiv, Instruction::SRem, Instruction::AShr}, Opcode);
  Value *LHS = extend(I.getOperand(0), IsSigned);
  Value *RHS = extend(I.getOperand(1), IsSigned && !I.isShift());
  return B.CreateTrunc(B.CreateBinOp(Opcode, LHS, RHS), I.getType());
}

Value *Widener::visitICmpInst(ICmpInst &I) {
  if (I.isEquality() && !isOdd(I.getOperand(0)->getType()))
    return nullptr;
  for (Use &Op : I.operands())
    extendOperand(Op, I.isSigned());
  return nullptr;
}

Value *Widener::visitCastInst(CastInst &I) {
  Type *SrcTy = I.getSrcTy(), *DestTy = I.getDestTy();
  bool IsSigned = isa<SExtInst, SIToFPInst>(I);
  switch (I.getOpcode()) {
  case Instruction::ZExt:
  case Instruction::SExt:
    if (!isOdd(SrcTy))
      return nullptr;
    return B.CreateIntCast(extend(I.getOperand(0), IsSigned), DestTy, IsSigned);
  case Instruction::UIToFP:
  case Instruction::SIToFP:
    if (isOdd(SrcTy))
      extendOperand(I.getOperandUse(0), IsSigned);
    return nullptr;
  case Instruction::IntToPtr:
    extendOperand(I.getOperandUse(0), /*IsSigned=*/false);
    return nullptr;
  case Instruction::FPToUI:
  case Instruction::FPToSI:
  case Instruction::PtrToInt:
    if (!DestTy->isIntOrIntVectorTy(1))
      return nullptr;
    return B.CreateTrunc(
        B.CreateCast(I.getOpcode(), I.getOperand(0), getWideType(DestTy)),
        DestTy);
  default:
    return nullptr;
  }
}

/// The bits of \p V, packed as a bitcast sees them, in a wide integer.
Value *Widener::toBits(Value *V) {
  Type *Ty = V->getType();
  Type *BitsTy = getWideType(B.getIntNTy(Ty->getPrimitiveSizeInBits()));
  auto *VecTy = dyn_cast<FixedVectorType>(Ty);
  if (!VecTy)
    return Ty->isIntegerTy() ? extend(V, /*IsSigned=*/false)
                             : B.CreateBitCast(V, BitsTy);

  Value *Bits = nullptr;
  for (unsigned Idx = 0; Idx != VecTy->getNumElements(); ++Idx) {
    Value *Part = B.CreateZExtOrTrunc(
        toBits(B.CreateExtractElement(V, B.getInt32(Idx))), BitsTy);
    Bits = Bits ? B.CreateOr(Bits,
                             B.CreateShl(Part, Idx * Ty->getScalarSizeInBits()))
                : Part;
  }
  return Bits;
}

/// The value of type \p Ty that is packed in the low bits of \p Bits.
Value *Widener::fromBits(Value *Bits, Type *Ty) {
  auto *VecTy = dyn_cast<FixedVectorType>(Ty);
  if (!VecTy)
    return B.CreateBitCast(
        B.CreateTrunc(Bits, B.getIntNTy(Ty->getPrimitiveSizeInBits())), Ty);

  Value *Vector = PoisonValue::get(Ty);
  for (unsigned Idx = 0; Idx != VecTy->getNumElements(); ++Idx) {
    Value *Part = B.CreateLShr(Bits, Idx * Ty->getScalarSizeInBits());
    Vector = B.CreateInsertElement(
        Vector, fromBits(Part, VecTy->getElementType()), B.getInt32(Idx));
  }
  return Vector;
}

Value *Widener::visitBitCastInst(BitCastInst &I) {
  if (!isNarrow(I.getSrcTy()) && !isNarrow(I.getDestTy()))
    return nullptr;
  if (I.getSrcTy()->getPrimitiveSizeInBits() > 64)
    reportCannotSelect(I, *I.getFunction(),
                       "integers of odd width are packed into at most 64 bits");
  return fromBits(toBits(I.getOperand(0)), I.getDestTy());
}

/// Whether the container of what \p Access loads or stores covers more bytes.
bool Widener::needsSplit(Instruction &Access) {
  Type *Ty = getLoadStoreType(&Access);
  if (!isOdd(Ty))
    return false;
  if (Ty->isVectorTy())
    reportCannotSelect(Access, *Access.getFunction(),
                       "vectors of odd width have no layout in memory");
  // In a shader the container is the variable, and has no neighbours.
  return HasAddresses &&
         !isPowerOf2_64(Access.getDataLayout().getTypeStoreSize(Ty));
}

/// Does \p Access in pieces that touch its own bytes only. \p Stored is null
/// for a load.
Value *Widener::split(Instruction &Access, Value *Stored) {
  Type *Ty = getLoadStoreType(&Access), *WideTy = getWideType(Ty);
  unsigned Size = Access.getDataLayout().getTypeStoreSize(Ty);
  Value *Base = getLoadStorePointerOperand(&Access);
  Value *Bits = Stored ? extend(Stored, /*IsSigned=*/false) : nullptr;

  Value *Last = nullptr;
  for (unsigned Offset = 0, Bytes; Offset != Size; Offset += Bytes) {
    Bytes = bit_floor(Size - Offset);
    Type *PieceTy = B.getIntNTy(8 * Bytes);
    Value *Ptr = Offset ? B.Insert(GetElementPtrInst::CreateInBounds(
                              PieceTy, Base, B.getInt32(Offset / Bytes)))
                        : Base;
    Align Alignment = commonAlignment(getLoadStoreAlignment(&Access), Offset);
    if (Stored) {
      Value *Piece = B.CreateTrunc(
          Offset ? B.CreateLShr(Bits, 8 * Offset) : Bits, PieceTy);
      Last = B.CreateAlignedStore(Piece, Ptr, Alignment, Access.isVolatile());
    } else {
      Value *Piece = B.CreateZExt(
          B.CreateAlignedLoad(PieceTy, Ptr, Alignment, Access.isVolatile()),
          WideTy);
      Last = Offset ? B.CreateOr(Last, B.CreateShl(Piece, 8 * Offset)) : Piece;
    }
  }
  return Stored ? Last : B.CreateTrunc(Last, Ty);
}

/// Computes \p I in the wide type of its first operand. Returns null for an
/// intrinsic that is not integer arithmetic.
Value *Widener::widenIntrinsic(IntrinsicInst &I) {
  Intrinsic::ID IID = I.getIntrinsicID();
  Type *Ty = I.getArgOperand(0)->getType(), *WideTy = getWideType(Ty);
  unsigned Width = Ty->getScalarSizeInBits();
  unsigned Spare = WideTy->getScalarSizeInBits() - Width;
  auto Arg = [&](unsigned Idx, bool IsSigned = false) {
    return extend(I.getArgOperand(Idx), IsSigned);
  };
  // At the top of the container, a value overflows just when it should.
  auto ArgAtTop = [&](unsigned Idx) {
    return B.CreateShl(B.CreateZExt(I.getArgOperand(Idx), WideTy), Spare);
  };

  switch (IID) {
  case Intrinsic::smin:
  case Intrinsic::smax:
  case Intrinsic::umin:
  case Intrinsic::umax: {
    Value *LHS = Arg(0, MinMaxIntrinsic::isSigned(IID));
    return B.CreateBinaryIntrinsic(IID, LHS,
                                   Arg(1, MinMaxIntrinsic::isSigned(IID)));
  }
  case Intrinsic::sadd_sat:
  case Intrinsic::ssub_sat:
  case Intrinsic::uadd_sat:
  case Intrinsic::usub_sat: {
    Value *LHS = ArgAtTop(0);
    return B.CreateLShr(B.CreateBinaryIntrinsic(IID, LHS, ArgAtTop(1)), Spare);
  }
  case Intrinsic::abs:
    return B.CreateBinaryIntrinsic(IID, Arg(0, true), B.getFalse());
  case Intrinsic::ctpop:
    return B.CreateUnaryIntrinsic(IID, Arg(0));
  case Intrinsic::ctlz:
    return B.CreateSub(B.CreateBinaryIntrinsic(IID, Arg(0), B.getFalse()),
                       ConstantInt::get(WideTy, Spare));
  case Intrinsic::cttz:
    return B.CreateBinaryIntrinsic(
        IID, B.CreateOr(Arg(0), uint64_t(1) << Width), B.getFalse());
  case Intrinsic::bitreverse:
    return B.CreateUnaryIntrinsic(IID, ArgAtTop(0));
  case Intrinsic::vector_reduce_smin:
  case Intrinsic::vector_reduce_smax:
    return B.CreateUnaryIntrinsic(IID, Arg(0, true));
  case Intrinsic::vector_reduce_umin:
  case Intrinsic::vector_reduce_umax:
  case Intrinsic::vector_reduce_add:
  case Intrinsic::vector_reduce_mul:
  case Intrinsic::vector_reduce_and:
  case Intrinsic::vector_reduce_or:
  case Intrinsic::vector_reduce_xor:
    return B.CreateUnaryIntrinsic(IID, Arg(0));
  default:
    return nullptr;
  }
}

Value *Widener::visitIntrinsicInst(IntrinsicInst &I) {
  if (I.arg_size() && isNarrow(I.getArgOperand(0)->getType()))
    if (Value *Wide = widenIntrinsic(I))
      return B.CreateTrunc(Wide, I.getType());

  // The result of a hint is its operand, whatever the upper bits are.
  bool IsHint = is_contained<Intrinsic::ID>(
      {Intrinsic::expect, Intrinsic::expect_with_probability,
       Intrinsic::spv_expect, Intrinsic::annotation},
      I.getIntrinsicID());
  if (!IsHint &&
      any_of(I.args(), [&](Value *V) { return isOdd(V->getType()); }))
    reportCannotSelect(
        I, *I.getFunction(),
        "the intrinsic is not supported on integers of odd width");
  return nullptr;
}

Value *Widener::visitCallInst(CallInst &I) {
  for (Use &Arg : I.args())
    extendForCall(Arg,
                  I.getAttributes().getParamAttrs(I.getArgOperandNo(&Arg)));
  return nullptr;
}

Value *Widener::visitReturnInst(ReturnInst &I) {
  if (I.getReturnValue())
    extendForCall(I.getOperandUse(0),
                  I.getFunction()->getAttributes().getRetAttrs());
  return nullptr;
}

Value *Widener::visitSwitchInst(SwitchInst &I) {
  if (!isNarrow(I.getCondition()->getType()))
    return nullptr;
  I.setCondition(extend(I.getCondition(), /*IsSigned=*/false));
  for (SwitchInst::CaseHandle Case : I.cases())
    Case.setValue(
        cast<ConstantInt>(extend(Case.getCaseValue(), /*IsSigned=*/false)));
  return nullptr;
}

Value *Widener::visitGetElementPtrInst(GetElementPtrInst &I) {
  for (Use &Index : I.indices())
    extendOperand(Index, /*IsSigned=*/true);
  return nullptr;
}

void Widener::run(Instruction &I) {
  B.SetInsertPoint(&I);
  Value *New = visit(I);
  if (!New)
    return;
  if (isa<Instruction>(New) && !New->hasName())
    New->takeName(&I);
  I.replaceAllUsesWith(New);
  I.eraseFromParent();
}

bool SPIRVWidenIntegers::runOnFunction(Function &F) {
  Widener W(F.getContext(), TM.getSubtarget<SPIRVSubtarget>(F));
  for (Instruction &I : make_early_inc_range(instructions(F)))
    W.run(I);
  return true;
}

FunctionPass *llvm::createSPIRVWidenIntegersPass(const SPIRVTargetMachine &TM) {
  return new SPIRVWidenIntegers(TM);
}
