//===- Effects.cpp - Kills, memory and other lanes ------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A lane writes only its own words of shared memory, apart from counters that
/// all lanes add to and none reads.
///
/// Only in the entry block does the IR say which lanes are converged, so only
/// there may a result depend on other lanes. Elsewhere, a lane takes from a
/// cross-lane operation just what it put in.
///
//===----------------------------------------------------------------------===//

#include "Generator/Body.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace llvm;
using namespace llvm::wavesim;

void Body::emitKill(Value *Keep, bool MustStop) {
  bool Demote = R.percent(DemoteChance) && !(MustStop && WholeQuad);
  B.CreateIntrinsic(
      Demote ? Intrinsic::amdgcn_wqm_demote : Intrinsic::amdgcn_kill, {}, Keep);
}

Value *Body::initializeWords(Value *Base) {
  for (unsigned I = 0; I != WordsPerLane; ++I) {
    Value *Word = getOperand(/*Uniform=*/false);
    B.CreateStore(Word, B.CreateGEP(B.getInt32Ty(), Base, B.getInt32(I)));
  }
  return Base;
}

void Body::setUpPrivate() {
  unsigned AS = Options.Kind == ProgramKind::Portable
                    ? 0
                    : unsigned(AMDGPUAS::PRIVATE_ADDRESS);
  Private = initializeWords(B.CreateAlloca(
      ArrayType::get(B.getInt32Ty(), WordsPerLane), AS, nullptr, "private"));
  // Otherwise the array becomes a vector, indexed in a waterfall loop.
  VolatilePrivate = R.percent(60);
}

void Body::setUpMemory() {
  if (Options.Kind == ProgramKind::Portable || R.percent(40))
    setUpPrivate();
  if (Options.Kind == ProgramKind::Kernel && R.percent(60)) {
    auto *Ty = ArrayType::get(B.getInt32Ty(), NumLanes * WordsPerLane);
    auto *Shared = new GlobalVariable(
        *B.GetInsertBlock()->getModule(), Ty, /*isConstant=*/false,
        GlobalValue::InternalLinkage, PoisonValue::get(Ty), "shared", nullptr,
        GlobalValue::NotThreadLocal, AMDGPUAS::LOCAL_ADDRESS);
    Local = initializeWords(B.CreateGEP(
        B.getInt32Ty(), Shared,
        B.CreateMul(Env.LaneId, B.getInt32(WordsPerLane)), "local"));
  }
}

/// One of \p Count words, from word \p PerLane times the lane's id.
Value *Body::getElement(Value *Base, unsigned PerLane, unsigned Count,
                        bool Uniform) {
  Value *Index = B.CreateAnd(getOperand(Uniform), Count - 1);
  if (PerLane)
    Index = B.CreateAdd(B.CreateMul(Env.LaneId, B.getInt32(PerLane)), Index);
  return B.CreateGEP(B.getInt32Ty(), Base, Index);
}

void Body::emitMemoryStatement() {
  bool Uniform = R.percent(40);
  if (Env.Table && R.percent(25)) {
    Value *Entry = getElement(Env.Table, 0, 64, Uniform);
    return assign(Integers, Uniform, B.CreateLoad(B.getInt32Ty(), Entry));
  }
  if (Env.Data && R.percent(8)) {
    Value *Counters = B.CreateGEP(B.getInt32Ty(), Env.Data,
                                  B.getInt32(NumLanes * WordsPerLane));
    Value *Counter = getElement(Counters, 0, 4, Uniform);
    B.CreateAtomicRMW(AtomicRMWInst::Add, Counter, getOperand(R.percent(50)),
                      Align(4), AtomicOrdering::Monotonic);
    return;
  }
  // A call needs the registers that the calling convention names.
  if (Options.Kind != ProgramKind::Exporting &&
      Options.Kind != ProgramKind::Returning && !Options.Pressure &&
      R.percent(10))
    return emitCall();

  SmallVector<Value *, 3> Bases;
  copy_if(ArrayRef({Env.Data, Private, Local}), std::back_inserter(Bases),
          [](Value *Base) { return Base; });
  Value *Base = R.pick(Bases);
  Value *Word = getElement(Base, Base == Env.Data ? WordsPerLane : 0,
                           WordsPerLane, Uniform);
  bool Volatile = Base == Private && VolatilePrivate;
  if (R.percent(50))
    B.CreateStore(getOperand(R.percent(30)), Word, Volatile);
  else
    assign(Integers, /*Uniform=*/false,
           B.CreateLoad(B.getInt32Ty(), Word, Volatile));
}

/// Calls a function that has a divergent loop of its own.
void Body::emitCall() {
  if (!Callee) {
    Builder::InsertPointGuard Guard(B);
    Type *I32 = B.getInt32Ty();
    Callee = Function::Create(FunctionType::get(I32, {I32, I32}, false),
                              GlobalValue::InternalLinkage, "callee",
                              B.GetInsertBlock()->getModule());
    Callee->addFnAttr(Attribute::NoInline);
    Callee->setDoesNotRecurse();
    auto *Entry = BasicBlock::Create(B.getContext(), "entry", Callee);
    auto *Loop = BasicBlock::Create(B.getContext(), "loop", Callee);
    auto *Exit = BasicBlock::Create(B.getContext(), "exit", Callee);
    B.SetInsertPoint(Entry);
    Value *Rounds = B.CreateAnd(Callee->getArg(0), 3, "rounds");
    B.CreateBr(Loop);
    B.SetInsertPoint(Loop);
    PHINode *Round = B.CreatePHI(I32, 2, "round");
    PHINode *Old = B.CreatePHI(I32, 2, "old");
    Value *New = computeBinary(Old, Callee->getArg(0));
    Round->addIncoming(B.getInt32(0), Entry);
    Round->addIncoming(B.CreateAdd(Round, B.getInt32(1), "next"), Loop);
    Old->addIncoming(Callee->getArg(1), Entry);
    Old->addIncoming(New, Loop);
    B.CreateCondBr(B.CreateICmpULT(Round, Rounds, "again"), Loop, Exit);
    B.SetInsertPoint(Exit);
    B.CreateRet(New);
  }
  // A braced list is evaluated in order.
  assign(Integers, /*Uniform=*/false,
         B.CreateCall(Callee, {getInteger(/*Uniform=*/false),
                               getOperand(/*Uniform=*/false)}));
}

void Body::setUpCrossLane() {
  // Whether helpers take part in a ballot is open, so a program has helpers or
  // ballots, never both.
  WholeQuad = Options.Kind != ProgramKind::Kernel && R.percent(40);
  Value *X = R.pick(Env.PerLane);
  if (WholeQuad) {
    Value *Neighbor = B.CreateIntrinsic(Intrinsic::amdgcn_ds_swizzle, {},
                                        {X, B.getInt32(0x8000 | R.below(256))});
    Env.PerLane.push_back(
        B.CreateUnaryIntrinsic(Intrinsic::amdgcn_wqm, Neighbor));
    return;
  }
  Env.Uniform.push_back(
      B.CreateUnaryIntrinsic(Intrinsic::amdgcn_readfirstlane, X));
  Value *Odd = B.CreateTrunc(R.pick(Env.PerLane), B.getInt1Ty());
  Value *Ballot =
      B.CreateIntrinsic(Intrinsic::amdgcn_ballot, B.getInt64Ty(), Odd);
  Env.Uniform.push_back(B.CreateTrunc(
      B.CreateUnaryIntrinsic(Intrinsic::ctpop, Ballot), B.getInt32Ty()));
}

/// Serves the lanes value by value. Each leaves with a scalar from another
/// iteration, which equals its own value.
void Body::emitWaterfall() {
  Value *Mine = B.CreateAnd(getInteger(/*Uniform=*/false), 3);
  BasicBlock *After = addBlock("served"), *Loop = addBlock("serve");
  B.CreateBr(Loop);
  B.SetInsertPoint(Loop);
  Value *First = B.CreateUnaryIntrinsic(Intrinsic::amdgcn_readfirstlane, Mine);
  Value *Result = computeBinary(First, getOperand(/*Uniform=*/true));
  B.CreateCondBr(B.CreateICmpEQ(First, Mine), After, Loop);
  B.SetInsertPoint(After);
  assign(Integers, /*Uniform=*/false, Result);
}

/// A condition, as the lane gets it back from a ballot.
Value *Body::computeOwnVote() {
  Value *Vote = getCondition(R.percent(20));
  Value *Ballot =
      B.CreateIntrinsic(Intrinsic::amdgcn_ballot, B.getInt64Ty(), Vote);
  if (R.percent(50))
    return B.CreateAnd(B.CreateIsNotNull(Ballot), Vote);
  return B.CreateTrunc(
      B.CreateLShr(Ballot, B.CreateZExt(Env.LaneId, B.getInt64Ty())),
      B.getInt1Ty());
}

void Body::emitCrossLaneStatement() {
  if (WholeQuad) {
    Value *X = computeInteger(/*Uniform=*/false);
    return assign(Integers, /*Uniform=*/false,
                  B.CreateUnaryIntrinsic(Intrinsic::amdgcn_wqm, X));
  }
  // In an irreducible cycle, the number of rounds would be open.
  if (Reducible && R.percent(40))
    return emitWaterfall();
  assign(Booleans, /*Uniform=*/false, computeOwnVote());
}
