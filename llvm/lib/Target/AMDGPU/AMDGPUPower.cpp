//===- AMDGPUPower.cpp - Powers of negative numbers -----------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "AMDGPUPower.h"
#include "AMDGPUISelLowering.h"
#include "llvm/CodeGen/GlobalISel/MachineIRBuilder.h"
#include "llvm/CodeGen/GlobalISel/Utils.h"
#include "llvm/CodeGen/LowLevelTypeUtils.h"
#include "llvm/CodeGen/SelectionDAG.h"

using namespace llvm;

SDValue AMDGPU::lowerPower(SDValue Op, SelectionDAG &DAG) {
  SDLoc DL(Op);
  const MVT VT = MVT::f32;
  SDValue X = Op.getOperand(0), Y = Op.getOperand(1);
  SDNodeFlags Flags;
  Flags.setApproximateFuncs(Op->getFlags().hasApproximateFuncs());
  auto Power = [&](SDValue Base) {
    SDValue Log = DAG.getNode(ISD::FLOG2, DL, VT, Base, Flags);
    return DAG.getNode(ISD::FEXP2, DL, VT,
                       DAG.getNode(AMDGPUISD::FMUL_LEGACY, DL, VT, Y, Log),
                       Flags);
  };
  if (X.getOpcode() == ISD::FABS)
    return Power(X);

  auto CompareTruncated = [&](SDValue V, ISD::CondCode Code) {
    return DAG.getSetCC(DL, MVT::i1, DAG.getNode(ISD::FTRUNC, DL, VT, V), V,
                        Code);
  };
  SDValue IsInteger = CompareTruncated(Y, ISD::SETOEQ);
  SDValue IsOdd =
      DAG.getNode(ISD::AND, DL, MVT::i1, IsInteger,
                  CompareTruncated(DAG.getNode(ISD::FMUL, DL, VT, Y,
                                               DAG.getConstantFP(0.5, DL, VT)),
                                   ISD::SETUNE));
  SDValue IsLowest = DAG.getSetCC(
      DL, MVT::i1, X,
      DAG.getConstantFP(
          APFloat::getInf(APFloat::IEEEsingle(), /*Negative=*/true), DL, VT),
      ISD::SETOEQ);
  SDValue Magnitude = Power(DAG.getSelect(
      DL, VT, DAG.getNode(ISD::OR, DL, MVT::i1, IsInteger, IsLowest),
      DAG.getNode(ISD::FABS, DL, VT, X), X));
  return DAG.getSelect(DL, VT, IsOdd,
                       DAG.getNode(ISD::FCOPYSIGN, DL, VT, Magnitude, X),
                       Magnitude);
}

// The exponent may lose its last bit on the way to a float.
SDValue AMDGPU::lowerIntegerPower(SDValue Op, SelectionDAG &DAG) {
  SDLoc DL(Op);
  const MVT VT = MVT::f32;
  SDValue X = Op.getOperand(0), N = Op.getOperand(1);
  SDValue Magnitude =
      DAG.getNode(ISD::FPOW, DL, VT, DAG.getNode(ISD::FABS, DL, VT, X),
                  DAG.getNode(ISD::SINT_TO_FP, DL, VT, N), Op->getFlags());
  SDValue Sign = DAG.getNode(
      ISD::AND, DL, MVT::i32, DAG.getBitcast(MVT::i32, X),
      DAG.getNode(ISD::SHL, DL, MVT::i32, DAG.getAnyExtOrTrunc(N, DL, MVT::i32),
                  DAG.getConstant(31, DL, MVT::i32)));
  return DAG.getNode(ISD::FCOPYSIGN, DL, VT, Magnitude,
                     DAG.getBitcast(VT, Sign));
}

void AMDGPU::lowerIntegerPower(MachineInstr &PowI, MachineIRBuilder &B) {
  const LLT S32 = LLT::scalar(32);
  auto [Dst, X, N] = PowI.getFirst3Regs();
  auto Base = B.buildFAbs(S32, X);
  auto Magnitude =
      B.buildFPow(S32, Base, B.buildSITOFP(S32, N), PowI.getFlags());
  auto Word = B.buildAnyExtOrTrunc(S32, N);
  auto Odd = B.buildShl(S32, Word, B.buildConstant(S32, 31));
  B.buildFCopysign(Dst, Magnitude, B.buildAnd(S32, X, Odd));
  PowI.eraseFromParent();
}

void AMDGPU::allowForNegativeBase(MachineInstr &Pow, MachineIRBuilder &B) {
  MachineRegisterInfo &MRI = *B.getMRI();
  auto [Dst, X, Y] = Pow.getFirst3Regs();
  if (getOpcodeDef(TargetOpcode::G_FABS, X, MRI))
    return;

  const LLT Ty = MRI.getType(Dst), S1 = LLT::scalar(1);
  auto CompareTruncated = [&](Register V, CmpInst::Predicate Pred) {
    return B.buildFCmp(Pred, S1, B.buildIntrinsicTrunc(Ty, V), V);
  };
  auto IsInteger = CompareTruncated(Y, CmpInst::FCMP_OEQ);
  auto Half = B.buildFMul(Ty, Y, B.buildFConstant(Ty, 0.5));
  auto IsOdd = B.buildAnd(S1, IsInteger,
                          CompareTruncated(Half.getReg(0), CmpInst::FCMP_UNE));
  auto IsLowest =
      B.buildFCmp(CmpInst::FCMP_OEQ, S1, X,
                  B.buildFConstant(Ty, APFloat::getInf(getFltSemanticForLLT(Ty),
                                                       /*Negative=*/true)));
  auto HasPower = B.buildOr(S1, IsInteger, IsLowest);
  auto Base = B.buildSelect(Ty, HasPower, B.buildFAbs(Ty, X), X);

  Register Magnitude = MRI.createGenericVirtualRegister(Ty);
  Pow.getOperand(0).setReg(Magnitude);
  Pow.getOperand(1).setReg(Base.getReg(0));
  B.setInsertPt(B.getMBB(), std::next(Pow.getIterator()));
  B.buildSelect(Dst, IsOdd, B.buildFCopysign(Ty, Magnitude, X), Magnitude);
  B.setInstr(Pow);
}
