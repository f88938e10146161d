//===- TightBody.cpp - Statements that depend on exec ---------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The choice of statements, and those that steer lanes or the wave.
///
/// No statement here assigns a uniform variable. So those stay the same in all
/// the lanes that agree on the branches of the graph.
///
//===----------------------------------------------------------------------===//

#include "Generator/TightBody.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;
using namespace llvm::wavesim;

static constexpr unsigned MaxDepth = 2;

TightBody::TightBody(Builder &B, Random &R, const GeneratorOptions &Options,
                     const Environment &Inputs, bool Reducible,
                     const TightPlan &Plan, const TightCallee &Called)
    : Body(B, R, Options, Inputs, Reducible), Plan(Plan), Called(Called) {
  WholeQuad = Plan.Helpers;
  DemoteChance = Plan.has(Topic::Demote) ? 50 : 0;
  if (Plan.Branches != Agreement::None)
    UniformChance = 100;
  // Here "uniform" comes to mean: the same within each quad.
  if (keepsQuads())
    for (Value *X : Inputs.PerLane)
      Env.Uniform.push_back(B.CreateUnaryIntrinsic(
          Intrinsic::amdgcn_wqm, readQuad(X, R.below(4) * 0b01010101)));
  Observed = addVariable(B.getInt32(0), "observed");
  if (Plan.has(Topic::Memory) && R.percent(40))
    setUpPrivate();
  if (Plan.has(Topic::Booleans))
    setUpBooleans();
}

void TightBody::addResults(SmallVectorImpl<Value *> &Values) {
  Values.push_back(load(Observed));
  if (Vector)
    Values.push_back(packBooleans());
}

bool TightBody::runsWholeQuads() const {
  return keepsQuads() || (InTrunk && !Depth && !HasKilled);
}

bool TightBody::runsWholeWave() const {
  // A geometry shader goes on when its last lane is killed.
  if (Plan.Convention == CallingConv::AMDGPU_GS && Plan.has(Topic::Kill))
    return false;
  return !Depth && (InTrunk || Plan.Branches == Agreement::Wave);
}

void TightBody::define(Value *V) {
  if (R.percent(30)) {
    Value *Scaled = B.CreateMul(load(Observed), B.getInt32(3));
    B.CreateStore(B.CreateAdd(Scaled, B.CreateZExt(V, B.getInt32Ty())),
                  Observed);
    return;
  }
  assign(V->getType()->isIntegerTy(1) ? Booleans : Integers, /*Uniform=*/false,
         V);
}

void TightBody::observe(Value *V) {
  if (!Plan.Helpers)
    return define(V);
  Value *Scaled = B.CreateMul(load(Observed), B.getInt32(5));
  B.CreateStore(B.CreateXor(Scaled, B.CreateZExt(V, B.getInt32Ty())), Observed);
}

/// \p Emit may end its block.
void TightBody::emitUnder(Value *Condition, function_ref<void()> Emit) {
  BasicBlock *Join = addBlock("join"), *Then = addBlock("then");
  B.CreateCondBr(Condition, Then, Join);
  B.SetInsertPoint(Then);
  SaveAndRestore Nested(Depth, Depth + 1);
  Emit();
  if (!B.GetInsertBlock()->getTerminator())
    B.CreateBr(Join);
  B.SetInsertPoint(Join);
}

/// Kills every lane in the block, and ends it.
void TightBody::emitDiscard() {
  HasKilled = true;
  B.CreateIntrinsic(Intrinsic::amdgcn_kill, {}, B.getFalse());
  Type *Result = B.getCurrentFunctionReturnType();
  if (R.percent(30))
    B.CreateUnreachable();
  else if (Result->isVoidTy())
    B.CreateRetVoid();
  else
    B.CreateRet(Constant::getNullValue(Result));
}

void TightBody::emitKillStatement() {
  bool Uniform = keepsQuads() || R.percent(20);
  // Most lanes should survive one kill.
  Value *Keep = getCondition(Uniform);
  if (R.percent(60))
    Keep = B.CreateOr(Keep, getCondition(Uniform));
  if (R.percent(20))
    return emitUnder(B.CreateNot(Keep), [&] { emitDiscard(); });
  HasKilled = true;
  B.CreateIntrinsic(Intrinsic::amdgcn_kill, {},
                    Depth && R.percent(30) ? B.getFalse() : Keep);
}

void TightBody::emitDemote() {
  if (R.percent(20))
    return define(B.CreateIntrinsic(Intrinsic::amdgcn_live_mask, {}, {}));
  Value *Keep = getCondition(R.percent(20));
  if (R.percent(50))
    Keep = B.CreateOr(Keep, getCondition(/*Uniform=*/false));
  B.CreateIntrinsic(Intrinsic::amdgcn_wqm_demote, {},
                    Depth && R.percent(30) ? B.getFalse() : Keep);
}

/// A loop of up to four rounds, with up to twelve ways out.
void TightBody::emitManyExits() {
  SaveAndRestore Nested(Depth, MaxDepth);
  Value *Start = getInteger(keepsQuads());
  Value *Rounds = B.CreateAnd(getInteger(drawUniform()), 3);
  BasicBlock *Before = B.GetInsertBlock(), *Join = addBlock("left");
  BasicBlock *Header = addBlock("rounds");
  B.CreateBr(Header);
  B.SetInsertPoint(Header);
  PHINode *Round = B.CreatePHI(B.getInt32Ty(), 2, "round");
  Round->addIncoming(B.getInt32(0), Before);
  Value *Key = B.CreateAnd(B.CreateAdd(Start, Round), 31);

  unsigned NumExits = R.pick({2, 3, 4, 9, 12});
  unsigned DiscardChance = Plan.has(Topic::Kill) ? R.pick({0, 30, 100}) : 0;
  unsigned TopicChance = 150 / NumExits;
  for (unsigned Exit = 0; Exit != NumExits; ++Exit) {
    if (R.percent(TopicChance))
      emitTopic();
    Value *Leave = R.percent(TopicChance)
                       ? getCondition(keepsQuads() || R.percent(40))
                       : B.CreateICmpEQ(Key, B.getInt32((2 + Exit * 5) % 32));
    emitUnder(Leave, [&] {
      if (R.percent(DiscardChance))
        return emitDiscard();
      if (R.percent(TopicChance))
        emitTopic();
      else
        define(B.CreateAdd(Round, B.getInt32(Exit)));
      B.CreateBr(Join);
    });
  }

  Round->addIncoming(B.CreateAdd(Round, B.getInt32(1)), B.GetInsertBlock());
  BasicBlock *Done = addBlock("done");
  B.CreateCondBr(B.CreateICmpULT(Round, Rounds), Header, Done);
  B.SetInsertPoint(Done);
  if (R.percent(50))
    emitTopic();
  B.CreateBr(Join);
  B.SetInsertPoint(Join);
}

void TightBody::emitCallStatement() {
  SmallVector<Value *> Args;
  for (const Argument &Arg : Called.F->args()) {
    if (Arg.getType()->isPointerTy())
      Args.push_back(Env.Data);
    else if (Arg.getName() == "lane")
      Args.push_back(Env.LaneId);
    else
      Args.push_back(getOperand(/*Uniform=*/false));
  }
  CallInst *Call = B.CreateCall(Called.F, Args);
  Call->setCallingConv(Called.F->getCallingConv());
  HasKilled |= Called.Plan.has(Topic::Kill);

  Value *Sum = B.getInt32(0);
  for (unsigned I = 0; I != Call->getType()->getStructNumElements(); ++I)
    Sum = B.CreateAdd(
        B.CreateBitCast(B.CreateExtractValue(Call, I), B.getInt32Ty()), Sum);
  if (Called.Plan.usesMemory() || Called.Plan.has(Topic::Ballot) ||
      Called.Plan.has(Topic::WholeWave))
    observe(Sum);
  else
    define(Sum);
}

/// Sends a message or changes the mode, which a wave does once for all lanes.
void TightBody::emitWaveEvent(Topic T) {
  constexpr unsigned Interrupt = 1, EmitVertex = 0x22;
  // The bits of MODE for denormals and for clamping NaNs, which no program has.
  // With the former alone, a change that no float operation reads is dead.
  constexpr unsigned ModeBits = 1 | 4 << 6 | 4 << 11;
  if (!runsWholeWave())
    return;
  auto Emit = [&] {
    Value *Payload = R.percent(50) ? B.getInt32(R.below(16))
                                   : B.CreateAnd(Env.Uniform.front(), 15);
    if (T == Topic::ModeChange) {
      B.CreateIntrinsic(Intrinsic::amdgcn_s_setreg, {},
                        {B.getInt32(ModeBits), Payload});
      return;
    }
    bool Emits =
        Plan.Convention == CallingConv::AMDGPU_GS && Options.Chip.Major < 11;
    B.CreateIntrinsic(Intrinsic::amdgcn_s_sendmsg, {},
                      {B.getInt32(Emits ? EmitVertex : Interrupt), Payload});
  };
  // It is open whether a block runs for helpers alone.
  if (!Plan.Helpers && R.percent(30))
    emitUnder(getCondition(/*Uniform=*/false), Emit);
  else
    Emit();
}

void TightBody::emitTopic() {
  if (Plan.Topics.empty())
    return;
  if (Depth < MaxDepth && R.percent(12))
    return emitUnder(getCondition(keepsQuads()), [&] { emitTopic(); });
  switch (Topic T = R.pick(Plan.Topics)) {
  case Topic::Kill:
    return emitKillStatement();
  case Topic::Demote:
    return emitDemote();
  case Topic::Derivative:
    return emitDerivative();
  case Topic::Sample:
    return emitSample();
  case Topic::WholeQuad:
    return emitWholeQuad();
  case Topic::WholeWave:
    return emitWholeWave();
  case Topic::Ballot:
    return emitBallot();
  case Topic::Atomic:
    return emitAtomic();
  case Topic::Memory:
    return emitAccess();
  case Topic::Call:
    return emitCallStatement();
  case Topic::Message:
  case Topic::ModeChange:
    return emitWaveEvent(T);
  case Topic::ManyExits:
    if (Depth < MaxDepth && R.percent(50))
      emitManyExits();
    return;
  case Topic::Booleans:
    return R.percent(60) ? emitBooleanVector() : emitBooleanRecord();
  }
}

void TightBody::emitStatements() {
  for (unsigned Left = R.below(InTrunk ? 5 : 4); Left; --Left) {
    if (R.percent(70))
      emitTopic();
    else
      emitAssignment();
  }
}
