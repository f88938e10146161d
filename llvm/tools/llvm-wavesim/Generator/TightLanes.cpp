//===- TightLanes.cpp - Statements that involve other lanes ---------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Derivatives, samples, ballots, and whole-quad and whole-wave values. Every
/// lane that one of them reads exists in a wave of 32.
///
//===----------------------------------------------------------------------===//

#include "Generator/TightBody.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

using namespace llvm;
using namespace llvm::wavesim;

/// \p Pattern has two bits for each lane of a quad, which name its source.
Value *TightBody::readQuad(Value *X, unsigned Pattern) {
  if (!Options.Chip.hasDPP() || R.percent(40))
    return B.CreateIntrinsic(Intrinsic::amdgcn_ds_swizzle, {},
                             {X, B.getInt32(0x8000 | Pattern)});
  return B.CreateIntrinsic(Intrinsic::amdgcn_mov_dpp, B.getInt32Ty(),
                           {X, B.getInt32(Pattern), /*Rows=*/B.getInt32(15),
                            /*Banks=*/B.getInt32(15), B.getTrue()});
}

void TightBody::emitDerivative() {
  constexpr unsigned Itself = 0b11100100;
  Value *X = R.percent(50) ? computeInteger(/*Uniform=*/false)
                           : getInteger(/*Uniform=*/false);
  Value *Other = readQuad(X, runsWholeQuads() ? R.below(256) : Itself);
  Value *Result = runsWholeQuads() ? B.CreateSub(Other, X) : Other;
  define(B.CreateUnaryIntrinsic(Intrinsic::amdgcn_wqm, Result));
}

Value *TightBody::getCoordinate() {
  Value *Steps = B.CreateAnd(getInteger(/*Uniform=*/false), 255);
  return B.CreateFMul(B.CreateUIToFP(Steps, B.getFloatTy()),
                      ConstantFP::get(B.getFloatTy(), 1.0 / 256));
}

void TightBody::emitSample() {
  Value *Channel = B.getInt32(1 << R.below(4));
  // A braced list is evaluated in order.
  Value *Texel = B.CreateIntrinsic(
      runsWholeQuads() ? Intrinsic::amdgcn_image_sample_2d
                       : Intrinsic::amdgcn_image_sample_lz_2d,
      {B.getFloatTy(), B.getFloatTy()},
      {Channel, getCoordinate(), getCoordinate(), Env.Image, Env.Sampler,
       /*Unnormalized=*/B.getFalse(), B.getInt32(0), B.getInt32(0)});
  define(R.percent(30)
             ? B.CreateFCmpOLT(Texel, ConstantFP::get(B.getFloatTy(), 0.5))
             : B.CreateLShr(B.CreateBitCast(Texel, B.getInt32Ty()), 8));
}

void TightBody::emitWholeQuad() {
  Value *X = computeInteger(/*Uniform=*/false);
  define(B.CreateUnaryIntrinsic(
      R.pick({Intrinsic::amdgcn_wqm, Intrinsic::amdgcn_wqm,
              Intrinsic::amdgcn_softwqm, Intrinsic::amdgcn_strict_wqm}),
      X));
}

/// Part of a scan, in which the inactive lanes count as a constant.
void TightBody::emitWholeWave() {
  constexpr unsigned RowShiftRight = 0x110, RowMirror = 0x140;
  Value *X = getInteger(R.percent(15));
  Value *Filler = getConstant();
  X = B.CreateBinaryIntrinsic(Intrinsic::amdgcn_set_inactive, X, Filler);
  auto Opcode = R.pick({Instruction::Add, Instruction::Xor, Instruction::Or});
  for (unsigned Left = R.between(1, 2); Left; --Left) {
    Value *Other;
    if (!Plan.LanesAreKnown) {
      Other = B.CreateMul(X, B.getInt32(R.between(2, 99)));
    } else if (Options.Chip.hasDPP() && R.percent(70)) {
      unsigned Control =
          R.pick({RowShiftRight + 1, RowShiftRight + 4, RowMirror});
      Other = B.CreateIntrinsic(Intrinsic::amdgcn_update_dpp, B.getInt32Ty(),
                                {Filler, X, B.getInt32(Control), B.getInt32(15),
                                 B.getInt32(15), B.getFalse()});
    } else {
      Other = readQuad(X, R.below(256));
    }
    X = B.CreateBinOp(Opcode, X, Other);
  }
  if (Plan.LanesAreKnown && R.percent(40))
    X = B.CreateIntrinsic(Intrinsic::amdgcn_readlane, B.getInt32Ty(),
                          {X, B.getInt32(R.below(32))});
  observe(B.CreateUnaryIntrinsic(Intrinsic::amdgcn_strict_wwm, X));
}

/// A value that depends on which lanes are active.
Value *TightBody::computeFromOthers() {
  unsigned Choice = R.below(10);
  if (Choice < 3) {
    Value *X = getInteger(/*Uniform=*/false);
    if (Choice != 0)
      return B.CreateUnaryIntrinsic(Intrinsic::amdgcn_readfirstlane, X);
    return B.CreateIntrinsic(R.pick({Intrinsic::amdgcn_wave_reduce_umin,
                                     Intrinsic::amdgcn_wave_reduce_umax}),
                             B.getInt32Ty(), {X, /*Strategy=*/B.getInt32(0)});
  }
  Value *Vote = computeBoolean(R.percent(15));
  Value *Ballot =
      B.CreateIntrinsic(Intrinsic::amdgcn_ballot, B.getInt64Ty(), Vote);
  if (Choice < 6)
    return R.percent(50) ? B.CreateIsNull(Ballot) : B.CreateIsNotNull(Ballot);
  if (Choice < 8)
    Ballot = B.CreateUnaryIntrinsic(Intrinsic::ctpop, Ballot);
  return B.CreateTrunc(Ballot, B.getInt32Ty());
}

void TightBody::emitBallot() {
  if (!Plan.LanesAreKnown)
    return observe(computeOwnVote());
  if (R.percent(15))
    return emitWaterfall();
  Value *Result = computeFromOthers();
  if (Result->getType()->isIntegerTy(1) && Depth == 0 && R.percent(50))
    return emitUnder(Result, [&] { emitTopic(); });
  define(Result);
}
