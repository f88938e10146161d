//===- SPIRVExpandOperations.cpp - Operations that SPIR-V lacks -----------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// After this pass, arithmetic is left only in forms that have an instruction
// with LLVM's meaning in the target's environment and version. The others are
// spelled out in IR of the same width, so SPIRVWidenIntegers sees to odd
// widths.
//
//===----------------------------------------------------------------------===//

#include "SPIRV.h"
#include "SPIRVSubtarget.h"
#include "SPIRVTargetMachine.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/InstVisitor.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include <cmath>

using namespace llvm;

namespace {

/// Each visitor returns the value that replaces the instruction, or null if it
/// stays, perhaps with new operands.
class Expander : public InstVisitor<Expander, Value *> {
  IRBuilder<> B;
  const SPIRVSubtarget &ST;
  bool CanReverseBits;

  Value *makePair(Type *Ty, Value *First, Value *Second);
  Value *getBits(Value *Float);
  std::pair<Value *, Value *> computeWithOverflow(BinaryOpIntrinsic &I);
  Value *saturate(Value *Result, Value *Overflow, Value *IsNegative);
  Value *expandShiftSat(IntrinsicInst &I);
  Value *expandFloatToIntSat(IntrinsicInst &I);
  Value *expandIsFPClass(IntrinsicInst &I);
  Value *expandFrexp(IntrinsicInst &I);
  Value *expandPow(IntrinsicInst &I);
  Value *countBits(Value *V);
  Value *reverseBits(Value *V);
  Value *expandForShader(IntrinsicInst &I);

public:
  Expander(Module &M, const SPIRVSubtarget &ST);

  void run(Instruction &I);

  Value *visitInstruction(Instruction &) { return nullptr; }
  Value *visitSRem(BinaryOperator &I);
  Value *visitSelectInst(SelectInst &I);
  Value *visitFreezeInst(FreezeInst &I);
  Value *visitIntrinsicInst(IntrinsicInst &I);
};

class SPIRVExpandOperations : public ModulePass {
  const SPIRVTargetMachine &TM;

public:
  static char ID;
  explicit SPIRVExpandOperations(const SPIRVTargetMachine &TM)
      : ModulePass(ID), TM(TM) {}

  StringRef getPassName() const override { return "SPIRV expand operations"; }
  bool runOnModule(Module &M) override;
};

} // namespace

char SPIRVExpandOperations::ID = 0;

/// Whether \p M could pass for a shader: it has no branch, nothing that may be
/// expanded into one, and no builtin.
static bool isPlain(Module &M) {
  return M.global_empty() && none_of(M, [](Function &F) {
           return F.size() > 1 || (F.isDeclaration() && !F.isIntrinsic()) ||
                  any_of(instructions(F), IsaPred<MemSetInst, SelectInst>);
         });
}

// Without its extension, OpBitReverse takes the Shader capability, and that
// holds the whole module to the rules of shaders.
Expander::Expander(Module &M, const SPIRVSubtarget &ST)
    : B(M.getContext()), ST(ST),
      CanReverseBits(
          ST.isVulkanEnv() ||
          ST.canUseExtension(SPIRV::Extension::SPV_KHR_bit_instructions) ||
          isPlain(M)) {}

static Constant *getInt(Type *Ty, APInt (*Make)(unsigned)) {
  return ConstantInt::get(Ty, Make(Ty->getScalarSizeInBits()));
}

Value *Expander::makePair(Type *Ty, Value *First, Value *Second) {
  return B.CreateInsertValue(
      B.CreateInsertValue(PoisonValue::get(Ty), First, 0), Second, 1);
}

Value *Expander::getBits(Value *Float) {
  Type *Ty = Float->getType();
  return B.CreateBitCast(
      Float, Ty->getWithNewType(B.getIntNTy(Ty->getScalarSizeInBits())));
}

/// The wrapped result of \p I, and whether it is not the true one.
std::pair<Value *, Value *>
Expander::computeWithOverflow(BinaryOpIntrinsic &I) {
  Value *L = I.getLHS(), *R = I.getRHS();
  Value *Result = B.CreateBinOp(I.getBinaryOp(), L, R);
  bool IsAdd = I.getBinaryOp() == Instruction::Add;
  if (!I.isSigned())
    return {Result, IsAdd ? B.CreateICmpULT(Result, L) : B.CreateICmpULT(L, R)};

  if (I.getBinaryOp() != Instruction::Mul) {
    // The result moves from L the way that the sign of R says, or it wrapped.
    Value *Fell = B.CreateICmpSLT(Result, L);
    Value *Zero = Constant::getNullValue(R->getType());
    Value *ShouldFall =
        IsAdd ? B.CreateICmpSLT(R, Zero) : B.CreateICmpSGT(R, Zero);
    return {Result, B.CreateXor(Fell, ShouldFall)};
  }

  // Multiply the magnitudes. That of a negative product may be one greater.
  Type *Ty = L->getType();
  Value *AbsL = B.CreateBinaryIntrinsic(Intrinsic::abs, L, B.getFalse());
  Value *AbsR = B.CreateBinaryIntrinsic(Intrinsic::abs, R, B.getFalse());
  Value *Product =
      B.CreateBinaryIntrinsic(Intrinsic::umul_with_overflow, AbsL, AbsR);
  Value *Limit = B.CreateSelect(B.CreateIsNeg(B.CreateXor(L, R)),
                                getInt(Ty, APInt::getSignedMinValue),
                                getInt(Ty, APInt::getSignedMaxValue));
  Value *TooGreat = B.CreateICmpUGT(B.CreateExtractValue(Product, 0), Limit);
  return {Result, B.CreateOr(TooGreat, B.CreateExtractValue(Product, 1))};
}

/// \p Result, or on overflow the end of the signed range that it went past.
Value *Expander::saturate(Value *Result, Value *Overflow, Value *IsNegative) {
  Type *Ty = Result->getType();
  Value *End = B.CreateSelect(IsNegative, getInt(Ty, APInt::getSignedMinValue),
                              getInt(Ty, APInt::getSignedMaxValue));
  return B.CreateSelect(Overflow, End, Result);
}

Value *Expander::expandShiftSat(IntrinsicInst &I) {
  Value *V = I.getArgOperand(0), *Amount = I.getArgOperand(1);
  Value *Result = B.CreateShl(V, Amount);
  if (I.getIntrinsicID() == Intrinsic::ushl_sat)
    return B.CreateSelect(B.CreateICmpNE(B.CreateLShr(Result, Amount), V),
                          Constant::getAllOnesValue(I.getType()), Result);
  Value *Overflow = B.CreateICmpNE(B.CreateAShr(Result, Amount), V);
  return saturate(Result, Overflow, B.CreateIsNeg(V));
}

Value *Expander::expandFloatToIntSat(IntrinsicInst &I) {
  Value *V = I.getArgOperand(0);
  Type *Ty = I.getType(), *FloatTy = V->getType();
  bool IsSigned = I.getIntrinsicID() == Intrinsic::fptosi_sat;
  unsigned Width = Ty->getScalarSizeInBits();
  APInt Min = IsSigned ? APInt::getSignedMinValue(Width) : APInt(Width, 0);
  APInt Max = ~Min;
  // Rounded inwards, a bound is the last number that converts.
  auto Bound = [&](const APInt &End) {
    APFloat Number(FloatTy->getScalarType()->getFltSemantics());
    Number.convertFromAPInt(End, IsSigned, APFloat::rmTowardZero);
    return ConstantFP::get(FloatTy, Number);
  };
  Value *Result = IsSigned ? B.CreateFPToSI(V, Ty) : B.CreateFPToUI(V, Ty);
  Result = B.CreateSelect(B.CreateFCmpOLT(V, Bound(Min)),
                          ConstantInt::get(Ty, Min), Result);
  Result = B.CreateSelect(B.CreateFCmpOGT(V, Bound(Max)),
                          ConstantInt::get(Ty, Max), Result);
  return B.CreateSelect(B.CreateFCmpUNO(V, V), Constant::getNullValue(Ty),
                        Result);
}

/// Each class is a range of bit patterns, with or without the sign.
Value *Expander::expandIsFPClass(IntrinsicInst &I) {
  Value *Bits = getBits(I.getArgOperand(0));
  Type *Ty = Bits->getType();
  const fltSemantics &Semantics =
      I.getArgOperand(0)->getType()->getScalarType()->getFltSemantics();
  uint64_t Normal =
      APFloat::getSmallestNormalized(Semantics).bitcastToAPInt().getZExtValue();
  uint64_t Inf = APFloat::getInf(Semantics).bitcastToAPInt().getZExtValue();
  uint64_t Sign = uint64_t(1) << (Ty->getScalarSizeInBits() - 1);
  const struct {
    FPClassTest Positive, Negative;
    uint64_t Begin, End;
  } Classes[] = {{fcPosZero, fcNegZero, 0, 1},
                 {fcPosSubnormal, fcNegSubnormal, 1, Normal},
                 {fcPosNormal, fcNegNormal, Normal, Inf},
                 {fcPosInf, fcNegInf, Inf, Inf + 1},
                 {fcSNan, fcSNan, Inf + 1, Inf + Normal / 2},
                 {fcQNan, fcQNan, Inf + Normal / 2, Sign}};

  uint64_t Test = cast<ConstantInt>(I.getArgOperand(1))->getZExtValue();
  Value *Result = nullptr;
  for (const auto &Class : Classes) {
    bool Positive = Test & Class.Positive, Negative = Test & Class.Negative;
    if (!Positive && !Negative)
      continue;
    Value *V = Positive && Negative ? B.CreateAnd(Bits, Sign - 1) : Bits;
    uint64_t Begin = Positive ? Class.Begin : Class.Begin | Sign;
    Value *IsIn =
        B.CreateICmpULT(B.CreateSub(V, ConstantInt::get(Ty, Begin)),
                        ConstantInt::get(Ty, Class.End - Class.Begin));
    Result = Result ? B.CreateOr(Result, IsIn) : IsIn;
  }
  return Result ? Result : Constant::getNullValue(I.getType());
}

Value *Expander::expandFrexp(IntrinsicInst &I) {
  Value *V = I.getArgOperand(0);
  Type *Ty = V->getType(), *ExpTy = I.getType()->getStructElementType(1);
  const fltSemantics &Semantics = Ty->getScalarType()->getFltSemantics();
  unsigned Precision = APFloat::semanticsPrecision(Semantics);
  Constant *Inf = ConstantFP::getInfinity(Ty);

  // Scale a subnormal number up, and then exchange the exponent for that of
  // 0.5.
  Value *Abs = B.CreateUnaryIntrinsic(Intrinsic::fabs, V);
  Value *IsTiny = B.CreateFCmpOLT(
      Abs, ConstantFP::get(Ty, APFloat::getSmallestNormalized(Semantics)));
  Value *Scaled =
      B.CreateFMul(V, ConstantFP::get(Ty, std::ldexp(1.0, Precision)));
  Value *Bits = getBits(B.CreateSelect(IsTiny, Scaled, V));
  Value *Field = B.CreateAnd(Bits, getBits(Inf));
  Value *Excess = B.CreateSub(Field, getBits(ConstantFP::get(Ty, 0.5)));
  Value *Fraction = B.CreateBitCast(B.CreateSub(Bits, Excess), Ty);
  Value *Exponent =
      B.CreateSExtOrTrunc(B.CreateAShr(Excess, Precision - 1), ExpTy);
  Exponent = B.CreateSelect(
      IsTiny, B.CreateSub(Exponent, ConstantInt::get(ExpTy, Precision)),
      Exponent);

  Value *IsZero = B.CreateFCmpOEQ(V, ConstantFP::getZero(Ty));
  Value *Stays = B.CreateOr(IsZero, B.CreateFCmpUEQ(Abs, Inf));
  Fraction = B.CreateSelect(Stays, V, Fraction);
  Exponent = B.CreateSelect(Stays, Constant::getNullValue(ExpTy), Exponent);
  return makePair(I.getType(), Fraction, Exponent);
}

/// GLSL's Pow is undefined for a negative base, and for zero unless the
/// exponent is positive.
Value *Expander::expandPow(IntrinsicInst &I) {
  Value *X = I.getArgOperand(0), *Y = I.getArgOperand(1);
  Type *Ty = I.getType();
  Constant *Zero = ConstantFP::getZero(Ty), *One = ConstantFP::get(Ty, 1.0);
  Constant *Inf = ConstantFP::getInfinity(Ty);
  auto IsWhole = [&](Value *V) {
    return B.CreateFCmpOEQ(B.CreateUnaryIntrinsic(Intrinsic::floor, V), V);
  };
  Value *Abs = B.CreateUnaryIntrinsic(Intrinsic::fabs, X);
  Value *Result = B.CreateBinaryIntrinsic(Intrinsic::pow, Abs, Y, &I);
  Result = B.CreateSelect(
      B.CreateAnd(B.CreateFCmpOEQ(Abs, Zero), B.CreateFCmpOLT(Y, Zero)), Inf,
      Result);
  Result = B.CreateSelect(
      B.CreateOr(B.CreateFCmpOEQ(Y, Zero), B.CreateFCmpOEQ(Abs, One)), One,
      Result);

  Value *HasWholeExponent = IsWhole(Y);
  Value *IsOdd = B.CreateAnd(
      HasWholeExponent,
      B.CreateNot(IsWhole(B.CreateFMul(Y, ConstantFP::get(Ty, 0.5)))));
  Result = B.CreateSelect(B.CreateAnd(IsOdd, B.CreateIsNeg(getBits(X))),
                          B.CreateFNeg(Result), Result);
  Value *IsNegativeNumber =
      B.CreateAnd(B.CreateFCmpOLT(X, Zero), B.CreateFCmpOLT(Abs, Inf));
  return B.CreateSelect(
      B.CreateAnd(IsNegativeNumber, B.CreateNot(HasWholeExponent)),
      ConstantFP::getQNaN(Ty), Result);
}

/// Vulkan counts the bits of 32-bit integers only.
Value *Expander::countBits(Value *V) {
  Type *Ty = V->getType();
  auto Count = [&](Value *Part) {
    return B.CreateUnaryIntrinsic(
        Intrinsic::ctpop,
        B.CreateZExtOrTrunc(Part, Ty->getWithNewBitWidth(32)));
  };
  Value *Sum = Count(V);
  if (Ty->getScalarSizeInBits() > 32)
    Sum = B.CreateAdd(Sum, Count(B.CreateLShr(V, 32)));
  return B.CreateZExtOrTrunc(Sum, Ty);
}

Value *Expander::reverseBits(Value *V) {
  Type *Ty = V->getType();
  unsigned Width = Ty->getScalarSizeInBits(), Wide = bit_ceil(Width);
  V = B.CreateZExt(V, Ty->getWithNewBitWidth(Wide));
  for (unsigned Step = 1; Step < Wide; Step *= 2) {
    APInt Mask = APInt::getSplat(Wide, APInt::getLowBitsSet(2 * Step, Step));
    Value *Up = B.CreateShl(B.CreateAnd(V, Mask), Step);
    V = B.CreateOr(Up, B.CreateAnd(B.CreateLShr(V, Step), Mask));
  }
  return Wide == Width ? V : B.CreateTrunc(B.CreateLShr(V, Wide - Width), Ty);
}

/// Expands what OpenCL.std has and GLSL.std.450 does not.
Value *Expander::expandForShader(IntrinsicInst &I) {
  Type *Ty = I.getType();
  if (auto *Sat = dyn_cast<SaturatingInst>(&I)) {
    auto [Result, Overflow] = computeWithOverflow(*Sat);
    if (Sat->isSigned())
      return saturate(Result, Overflow, B.CreateIsNeg(Sat->getLHS()));
    bool IsAdd = Sat->getBinaryOp() == Instruction::Add;
    return B.CreateSelect(
        Overflow, getInt(Ty, IsAdd ? APInt::getAllOnes : APInt::getZero),
        Result);
  }

  switch (I.getIntrinsicID()) {
  case Intrinsic::ctpop:
    return Ty->isIntOrIntVectorTy(32) ? nullptr : countBits(I.getArgOperand(0));
  case Intrinsic::pow:
    return I.hasApproxFunc() || Ty->getScalarSizeInBits() > 32 ? nullptr
                                                               : expandPow(I);
  case Intrinsic::ctlz: {
    Value *V = I.getArgOperand(0);
    for (unsigned Step = 1; Step < Ty->getScalarSizeInBits(); Step *= 2)
      V = B.CreateOr(V, B.CreateLShr(V, Step));
    return countBits(B.CreateNot(V));
  }
  case Intrinsic::cttz: {
    Value *V = I.getArgOperand(0);
    return countBits(B.CreateNot(B.CreateOr(V, B.CreateNeg(V))));
  }
  case Intrinsic::copysign: {
    APInt Sign = APInt::getSignMask(Ty->getScalarSizeInBits());
    Value *Magnitude = B.CreateAnd(getBits(I.getArgOperand(0)), ~Sign);
    Value *Bits =
        B.CreateOr(Magnitude, B.CreateAnd(getBits(I.getArgOperand(1)), Sign));
    return B.CreateBitCast(Bits, Ty);
  }
  default:
    return nullptr;
  }
}

Value *Expander::visitIntrinsicInst(IntrinsicInst &I) {
  switch (I.getIntrinsicID()) {
  case Intrinsic::uadd_with_overflow:
  case Intrinsic::sadd_with_overflow:
  case Intrinsic::usub_with_overflow:
  case Intrinsic::ssub_with_overflow:
  case Intrinsic::smul_with_overflow: {
    auto [Result, Overflow] = computeWithOverflow(cast<BinaryOpIntrinsic>(I));
    return makePair(I.getType(), Result, Overflow);
  }
  case Intrinsic::ushl_sat:
  case Intrinsic::sshl_sat:
    return expandShiftSat(I);
  case Intrinsic::fptosi_sat:
  case Intrinsic::fptoui_sat:
    return expandFloatToIntSat(I);
  case Intrinsic::scmp:
  case Intrinsic::ucmp: {
    auto Less = cast<CmpIntrinsic>(I).getLTPredicate();
    Value *L = I.getArgOperand(0), *R = I.getArgOperand(1);
    Value *Greater = B.CreateZExt(B.CreateICmp(Less, R, L), I.getType());
    return B.CreateSub(Greater,
                       B.CreateZExt(B.CreateICmp(Less, L, R), I.getType()));
  }
  case Intrinsic::is_fpclass:
    return expandIsFPClass(I);
  case Intrinsic::frexp:
    return expandFrexp(I);
  case Intrinsic::bitreverse:
    return CanReverseBits ? nullptr : reverseBits(I.getArgOperand(0));
  default:
    return ST.isVulkanEnv() ? expandForShader(I) : nullptr;
  }
}

/// Vulkan leaves OpSRem undefined for a negative operand, but not OpSDiv.
Value *Expander::visitSRem(BinaryOperator &I) {
  if (!ST.isVulkanEnv())
    return nullptr;
  Value *L = I.getOperand(0), *R = I.getOperand(1);
  return B.CreateSub(L, B.CreateMul(B.CreateSDiv(L, R), R));
}

/// OpSelect takes no image or other opaque object. Before SPIR-V 1.4 it takes
/// no aggregate either, and a condition for each element of a vector.
Value *Expander::visitSelectInst(SelectInst &I) {
  Value *Condition = I.getCondition();
  bool IsOld = !ST.isAtLeastSPIRVVer(VersionTuple(1, 4));
  auto *VecTy = dyn_cast<VectorType>(I.getType());
  if (IsOld && VecTy && !Condition->getType()->isVectorTy())
    I.setCondition(B.CreateVectorSplat(VecTy->getElementCount(), Condition));
  if (!I.getType()->isTargetExtTy() &&
      !(IsOld && I.getType()->isAggregateType()))
    return nullptr;

  BasicBlock *Head = I.getParent();
  Instruction *Then = SplitBlockAndInsertIfThen(Condition, &I, false);
  B.SetInsertPoint(&I);
  PHINode *Phi = B.CreatePHI(I.getType(), 2);
  Phi->addIncoming(I.getTrueValue(), Then->getParent());
  Phi->addIncoming(I.getFalseValue(), Head);
  return Phi;
}

/// \p C with zero wherever it is undefined.
static Constant *define(Constant *C) {
  if (isa<UndefValue>(C) && !C->getType()->isTargetExtTy())
    return Constant::getNullValue(C->getType());
  if (!isa<ConstantAggregate>(C))
    return C;
  SmallVector<Constant *> Parts;
  for (Value *Part : C->operands())
    Parts.push_back(define(cast<Constant>(Part)));
  if (auto *Ty = dyn_cast<StructType>(C->getType()))
    return ConstantStruct::get(Ty, Parts);
  if (auto *Ty = dyn_cast<ArrayType>(C->getType()))
    return ConstantArray::get(Ty, Parts);
  return ConstantVector::get(Parts);
}

/// A freeze is selected as a copy, but each use of a copy of OpUndef may see
/// other bits. So nothing that the operand is put together from stays
/// undefined.
Value *Expander::visitFreezeInst(FreezeInst &I) {
  // This one is selected as a null constant.
  if (isa<UndefValue>(I.getOperand(0)) && !I.getType()->isAggregateType())
    return nullptr;
  SmallSetVector<Instruction *, 8> Sources;
  Sources.insert(&I);
  for (unsigned Idx = 0; Idx != Sources.size(); ++Idx) {
    for (Use &Op : Sources[Idx]->operands()) {
      if (auto *C = dyn_cast<Constant>(Op))
        Op.set(define(C));
      else if (isa<PHINode, SelectInst, InsertValueInst, ExtractValueInst,
                   InsertElementInst, ExtractElementInst, ShuffleVectorInst>(
                   Op))
        Sources.insert(cast<Instruction>(Op));
    }
  }
  return nullptr;
}

void Expander::run(Instruction &I) {
  B.SetInsertPoint(&I);
  if (Value *New = visit(I)) {
    I.replaceAllUsesWith(New);
    I.eraseFromParent();
  }
}

bool SPIRVExpandOperations::runOnModule(Module &M) {
  Expander E(M, *TM.getSubtargetImpl());
  for (Function &F : M)
    for (Instruction *I : to_vector(make_pointer_range(instructions(F))))
      E.run(*I);
  return true;
}

ModulePass *
llvm::createSPIRVExpandOperationsPass(const SPIRVTargetMachine &TM) {
  return new SPIRVExpandOperations(TM);
}
