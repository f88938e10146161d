//===- AMDGPUFloatExpansions.cpp - Floats for GlobalISel ------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "AMDGPUFloatExpansions.h"
#include "llvm/ADT/APSInt.h"
#include "llvm/CodeGen/GlobalISel/GenericMachineInstrs.h"
#include "llvm/CodeGen/GlobalISel/MachineIRBuilder.h"
#include "llvm/CodeGen/LowLevelTypeUtils.h"
#include "llvm/IR/Intrinsics.h"

using namespace llvm;

void AMDGPU::expandMinimumOrMaximum(MachineInstr &MI, MachineIRBuilder &B) {
  auto [Result, LHS, RHS] = MI.getFirst3Regs();
  const LLT Ty = B.getMRI()->getType(Result);
  // The instructions take -0.0 for less than +0.0, and a NaN is replaced below.
  auto Number = B.buildInstr(MI.getOpcode() == TargetOpcode::G_FMINIMUM
                                 ? TargetOpcode::G_FMINNUM
                                 : TargetOpcode::G_FMAXNUM,
                             {Ty}, {LHS, RHS}, MI.getFlags());
  if (MI.getFlag(MachineInstr::FmNoNans)) {
    B.buildCopy(Result, Number);
  } else {
    auto AreNumbers =
        B.buildFCmp(CmpInst::FCMP_ORD, Ty.changeElementSize(1), LHS, RHS);
    auto NaN = B.buildFConstant(
        Ty, APFloat::getQNaN(getFltSemanticForLLT(Ty.getScalarType())));
    B.buildSelect(Result, AreNumbers, Number, NaN);
  }
  MI.eraseFromParent();
}

void AMDGPU::expandSaturatingConversion(MachineInstr &MI, MachineIRBuilder &B) {
  const bool IsSigned = cast<GIntrinsic>(MI).is(Intrinsic::fptosi_sat);
  Register Result = MI.getOperand(0).getReg(), Src = MI.getOperand(2).getReg();
  const LLT Ty = B.getMRI()->getType(Result), SrcTy = B.getMRI()->getType(Src);
  const LLT BoolTy = Ty.changeElementSize(1);
  const unsigned Bits = Ty.getScalarSizeInBits();

  auto Value = IsSigned ? B.buildFPTOSI(Ty, Src) : B.buildFPTOUI(Ty, Src);
  auto Clamp = [&](CmpInst::Predicate Beyond, const APInt &Limit) {
    // The last float within the limit.
    APFloat Bound(getFltSemanticForLLT(SrcTy.getScalarType()));
    Bound.convertFromAPInt(Limit, IsSigned, APFloat::rmTowardZero);
    auto IsBeyond =
        B.buildFCmp(Beyond, BoolTy, Src, B.buildFConstant(SrcTy, Bound));
    Value = B.buildSelect(Ty, IsBeyond, B.buildConstant(Ty, Limit), Value);
  };
  Clamp(CmpInst::FCMP_OLT, APSInt::getMinValue(Bits, !IsSigned));
  Clamp(CmpInst::FCMP_OGT, APSInt::getMaxValue(Bits, !IsSigned));
  auto IsNumber = B.buildFCmp(CmpInst::FCMP_ORD, BoolTy, Src, Src);
  B.buildSelect(Result, IsNumber, Value, B.buildConstant(Ty, 0));
  MI.eraseFromParent();
}
