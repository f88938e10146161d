//===- Body.cpp - Random statements over variables ------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Variables, and the statements that only compute.
///
//===----------------------------------------------------------------------===//

#include "Generator/Body.h"
#include "llvm/IR/Dominators.h"
#include "llvm/Transforms/Utils/Local.h"
#include "llvm/Transforms/Utils/PromoteMemToReg.h"

using namespace llvm;
using namespace llvm::wavesim;

Body::Body(Builder &B, Random &R, const GeneratorOptions &Options,
           const Environment &Env, bool Reducible)
    : B(B), R(R), Options(Options), Env(Env), Reducible(Reducible),
      UniformChance(R.pick({0, 25, 40, 40, 60, 90})),
      BooleanChance(R.pick({30, 50, 70})) {
  if (Options.Kill) {
    KillChance = R.pick({10, 20, 35});
    DemoteChance = R.pick({0, 0, 40, 100});
  }
  if (Options.CrossLane)
    setUpCrossLane();

  for (bool Uniform : {true, false}) {
    ArrayRef<Value *> Inputs = Uniform ? this->Env.Uniform : this->Env.PerLane;
    unsigned Count = Options.Pressure ? R.between(6, 20) : R.between(1, 3);
    for (unsigned I = 0; I != Count; ++I) {
      Value *Initial = R.pick(Inputs);
      if (R.percent(10))
        Initial = getConstant();
      else if (Options.Pressure || R.percent(50))
        Initial = computeBinary(Initial, B.getInt32(R.between(1, 4095)));
      Integers[Uniform].push_back(
          addVariable(Initial, (Uniform ? "iu" : "id") + Twine(I)));
    }
  }
  for (bool Uniform : {true, false}) {
    unsigned Count = Options.Pressure ? R.between(2, 7) : R.between(1, 4);
    for (unsigned I = 0; I != Count; ++I) {
      Value *Initial =
          R.percent(25) ? B.getInt1(R.percent(50)) : getComparison(Uniform);
      Booleans[Uniform].push_back(
          addVariable(Initial, (Uniform ? "bu" : "bd") + Twine(I)));
    }
  }
  if (R.percent(20))
    Wide = addVariable(B.CreateSExt(getInteger(drawUniform()), B.getInt64Ty()),
                       "wide");
  if (R.percent(35))
    Path = addVariable(B.getInt32(1), "path");
  if (Options.Memory)
    setUpMemory();
}

BasicBlock *Body::addBlock(const Twine &Name) {
  BasicBlock *Current = B.GetInsertBlock();
  return BasicBlock::Create(B.getContext(), Name, Current->getParent(),
                            Current->getNextNode());
}

AllocaInst *Body::addVariable(Value *Initial, const Twine &Name) {
  assert(B.GetInsertBlock()->isEntryBlock() && "every path must set it");
  AllocaInst *Variable = B.CreateAlloca(Initial->getType(), nullptr, Name);
  B.CreateStore(Initial, Variable);
  Variables.push_back(Variable);
  return Variable;
}

Value *Body::load(AllocaInst *Variable) {
  return B.CreateLoad(Variable->getAllocatedType(), Variable);
}

void Body::assign(const Pool &P, bool Uniform, Value *V) {
  B.CreateStore(V, R.pick(P[Uniform]));
}

void Body::finish() {
  Function &F = *B.GetInsertBlock()->getParent();
  DominatorTree DT(F);
  PromoteMemToReg(Variables, DT);
  SmallVector<WeakTrackingVH> Dead;
  for (BasicBlock &BB : F)
    for (Instruction &I : BB)
      if (isInstructionTriviallyDead(&I))
        Dead.push_back(&I);
  RecursivelyDeleteTriviallyDeadInstructions(Dead);
  // Named values keep their names when a failure is shrunk.
  for (BasicBlock &BB : F)
    for (Instruction &I : BB)
      if (!I.hasName() && !I.getType()->isVoidTy())
        I.setName(I.getType()->isIntegerTy(1) ? "c" : "v");
}

Value *Body::getConstant() {
  if (R.percent(15))
    return B.getInt32(R.pick({0xffffffffu, 0x80000000u, 0x7fffffffu, 0xffffu}));
  return B.getInt32(R.below(R.percent(70) ? 8 : 4096));
}

Value *Body::getVariable(const Pool &P, bool Uniform) {
  return load(R.pick(P[Uniform]));
}

Value *Body::getInteger(bool Uniform) {
  // An argument is uniform for certain, where a variable only may be.
  if (R.percent(Uniform ? 50 : 35))
    return R.pick(Uniform ? Env.Uniform : Env.PerLane);
  return getVariable(Integers, Uniform);
}

Value *Body::getOperand(bool Uniform) {
  return R.percent(30) ? getConstant() : getInteger(Uniform || R.percent(30));
}

static bool isSameValue(Value *X, Value *Y) {
  return X == Y || (isa<LoadInst>(X) && getLoadStorePointerOperand(X) ==
                                            getLoadStorePointerOperand(Y));
}

Value *Body::getComparison(bool Uniform) {
  Value *X = getInteger(Uniform);
  if (R.percent(15))
    return B.CreateTrunc(X, B.getInt1Ty());
  if (R.percent(45)) {
    Value *Field = B.CreateAnd(X, R.pick({1, 2, 3, 4, 6}));
    return B.CreateICmp(R.pick({CmpInst::ICMP_EQ, CmpInst::ICMP_NE}), Field,
                        B.getInt32(0));
  }
  Value *Y = R.percent(25) ? B.getInt32(R.between(1, 6))
                           : getInteger(Uniform || R.percent(30));
  if (isSameValue(X, Y))
    Y = B.getInt32(R.between(1, 6));
  auto P = CmpInst::Predicate(
      R.between(CmpInst::FIRST_ICMP_PREDICATE, CmpInst::LAST_ICMP_PREDICATE));
  if (!R.percent(10))
    return B.CreateICmp(P, X, Y);
  X = B.CreateSIToFP(X, B.getFloatTy());
  Y = B.CreateSIToFP(Y, B.getFloatTy());
  return B.CreateFCmp(
      CmpInst::Predicate(R.between(CmpInst::FCMP_OEQ, CmpInst::FCMP_UNE)), X,
      Y);
}

Value *Body::getCondition(bool Uniform) {
  return R.percent(40) ? getVariable(Booleans, Uniform)
                       : getComparison(Uniform);
}

Value *Body::computeBoolean(bool Uniform) {
  unsigned Choice = R.below(10);
  if (Choice == 0 || (Choice == 1 && R.percent(50)))
    return B.getInt1(R.percent(50));
  if (Choice < 5)
    return getComparison(Uniform);
  Value *X = getVariable(Booleans, Uniform || R.percent(30));
  if (Choice == 5)
    return X;
  if (Choice == 6)
    return B.CreateNot(X);
  Value *Y = getCondition(Uniform || R.percent(30));
  if (R.percent(20))
    return B.CreateSelect(getCondition(Uniform), X, Y);
  return B.CreateBinOp(
      R.pick({Instruction::And, Instruction::Or, Instruction::Xor}), X, Y);
}

Value *Body::computeBinary(Value *X, Value *Y) {
  Instruction::BinaryOps Opcode =
      R.pick({Instruction::Add, Instruction::Add, Instruction::Add,
              Instruction::Sub, Instruction::Xor, Instruction::Xor,
              Instruction::Mul, Instruction::And, Instruction::Or,
              Instruction::Shl, Instruction::LShr, Instruction::AShr});
  // The target divides with an approximate reciprocal, which a simulator
  // cannot match bit for bit.
  if (Options.Kind == ProgramKind::Portable && R.percent(20))
    Opcode = R.pick({Instruction::UDiv, Instruction::SDiv, Instruction::URem,
                     Instruction::SRem});
  if (Instruction::isShift(Opcode))
    Y = B.CreateAnd(Y,
                    R.percent(50) ? 3 : Y->getType()->getIntegerBitWidth() - 1);
  else if (Instruction::isIntDivRem(Opcode)) // Neither 0 nor -1.
    Y = B.CreateOr(B.CreateShl(Y, 2), 2);
  return B.CreateBinOp(Opcode, X, Y);
}

Value *Body::computeWithIntrinsic(Value *X, Value *Y) {
  switch (R.below(5)) {
  case 0:
    return B.CreateUnaryIntrinsic(
        R.pick({Intrinsic::ctpop, Intrinsic::bitreverse, Intrinsic::bswap}), X);
  case 1:
    return B.CreateBinaryIntrinsic(
        R.pick({Intrinsic::ctlz, Intrinsic::cttz, Intrinsic::abs}), X,
        B.getFalse());
  case 2: {
    // The carry is a lane mask or SCC, like a comparison.
    Value *Sum = B.CreateBinaryIntrinsic(
        R.pick({Intrinsic::uadd_with_overflow, Intrinsic::usub_with_overflow}),
        X, Y);
    assign(Booleans, /*Uniform=*/false, B.CreateExtractValue(Sum, 1));
    return B.CreateExtractValue(Sum, 0);
  }
  default:
    return B.CreateBinaryIntrinsic(R.pick({Intrinsic::umin, Intrinsic::umax,
                                           Intrinsic::smin, Intrinsic::smax}),
                                   X, Y);
  }
}

Value *Body::computeWithFloats(Value *X, Value *Y) {
  X = B.CreateUIToFP(B.CreateAnd(X, 0x7fff), B.getFloatTy());
  Y = B.CreateSIToFP(B.CreateAShr(Y, 17), B.getFloatTy());
  Value *Result = B.CreateBinOp(
      R.pick({Instruction::FAdd, Instruction::FSub, Instruction::FMul}), X, Y);
  return B.CreateFPToSI(Result, B.getInt32Ty());
}

Value *Body::computeInteger(bool Uniform) {
  unsigned Choice = R.below(100);
  if (Choice < 15)
    return getOperand(Uniform);
  if (Choice < 22) {
    Value *Bit = getVariable(Booleans, Uniform);
    return B.CreateIntCast(Bit, B.getInt32Ty(), /*isSigned=*/R.percent(50));
  }
  Value *X = getInteger(Uniform);
  Value *Y = getOperand(Uniform);
  if (Choice < 37)
    return B.CreateSelect(getCondition(Uniform || R.percent(30)), X, Y);
  if (Choice < 44)
    return computeWithIntrinsic(X, Y);
  if (Choice < 48)
    return computeWithFloats(X, Y);
  if (Choice < 52) {
    Type *Narrow = B.getIntNTy(R.pick({8, 16}));
    X = B.CreateTrunc(X, Narrow);
    X = computeBinary(X, B.CreateTrunc(Y, Narrow));
    return B.CreateIntCast(X, B.getInt32Ty(), /*isSigned=*/R.percent(50));
  }
  return computeBinary(X, Y);
}

void Body::emitAssignment() {
  bool Uniform = R.percent(40);
  if (Wide && R.percent(15)) {
    Value *Old = load(Wide);
    Value *Y = B.CreateZExt(getOperand(Uniform), B.getInt64Ty());
    Value *New = computeBinary(Old, Y);
    B.CreateStore(New, Wide);
    if (R.percent(30))
      assign(Booleans, /*Uniform=*/false, B.CreateICmpULT(New, Old));
    return;
  }
  bool IsBoolean = R.percent(BooleanChance);
  const Pool &P = IsBoolean ? Booleans : Integers;
  if (R.percent(6)) {
    // A swap in a loop makes phis that read each other.
    AllocaInst *First = R.pick(P[Uniform]), *Second = R.pick(P[Uniform]);
    Value *Saved = load(First);
    B.CreateStore(load(Second), First);
    B.CreateStore(Saved, Second);
    return;
  }
  // A uniform value in a divergent variable is what leaves a loop in an SGPR.
  bool FromUniform = Uniform || R.percent(15);
  assign(P, Uniform,
         IsBoolean ? computeBoolean(FromUniform) : computeInteger(FromUniform));
}

void Body::emitStatements() {
  if (Path && R.percent(70)) {
    Value *Scaled = B.CreateMul(load(Path), B.getInt32(5));
    B.CreateStore(B.CreateAdd(Scaled, B.getInt32(R.between(1, 63))), Path);
  }
  unsigned Count = R.below(Options.Pressure ? 9 : 5);
  unsigned KillAt = R.percent(KillChance) ? R.below(Count + 1) : ~0u;
  for (unsigned I = 0; I <= Count; ++I) {
    if (I == KillAt) {
      // Most lanes should survive one kill.
      Value *Keep = R.percent(15) ? B.getFalse() : getCondition(R.percent(20));
      if (!isa<Constant>(Keep) && R.percent(50))
        Keep = B.CreateOr(Keep, getCondition(/*Uniform=*/false));
      emitKill(Keep, /*MustStop=*/false);
    }
    if (I == Count)
      break;
    if (Options.Memory && R.percent(30))
      emitMemoryStatement();
    else if (Options.CrossLane && R.percent(15))
      emitCrossLaneStatement();
    else
      emitAssignment();
  }
}

SmallVector<Value *> Body::getResults(unsigned Count) {
  SmallVector<Value *> Values;
  Value *Bits = nullptr;
  unsigned NumBits = 0;
  for (AllocaInst *Variable : concat<AllocaInst *>(Booleans[0], Booleans[1])) {
    Value *Bit = B.CreateSelect(load(Variable), B.getInt32(1 << NumBits++),
                                B.getInt32(0));
    Bits = Bits ? B.CreateOr(Bits, Bit) : Bit;
  }
  Values.push_back(Bits);
  for (AllocaInst *Variable : concat<AllocaInst *>(Integers[0], Integers[1]))
    Values.push_back(load(Variable));
  if (Path)
    Values.push_back(load(Path));
  if (Wide)
    for (unsigned Shift : {0, 32})
      Values.push_back(
          B.CreateTrunc(B.CreateLShr(load(Wide), Shift), B.getInt32Ty()));
  addResults(Values);

  // An odd factor loses nothing: a change in any one value shows.
  for (unsigned I = Count; I < Values.size(); ++I)
    Values[I % Count] =
        B.CreateAdd(B.CreateMul(Values[I % Count], B.getInt32(3)), Values[I]);
  Values.resize(Count, B.getInt32(0));
  return Values;
}
