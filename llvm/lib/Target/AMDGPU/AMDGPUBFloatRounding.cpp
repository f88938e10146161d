//===- AMDGPUBFloatRounding.cpp - Round a bfloat once ---------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "AMDGPUBFloatRounding.h"
#include "llvm/CodeGen/SelectionDAG.h"
#include "llvm/Support/KnownBits.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;

SDValue AMDGPU::lowerBFloatFMA(SDNode *N, SelectionDAG &DAG) {
  SDLoc DL(N);
  auto Float = [&](unsigned Index) {
    return DAG.getFPExtendOrRound(N->getOperand(Index), DL, MVT::f32);
  };
  SDValue A = Float(0), B = Float(1), C = Float(2);
  SDValue Sum = DAG.getNode(ISD::FMA, DL, MVT::f32, A, B, C, N->getFlags());
  if (DAG.getTarget().Options.UnsafeFPMath ||
      N->getFlags().hasAllowReassociation())
    return DAG.getFPExtendOrRound(Sum, DL, MVT::bf16);

  // The product has 16 bits. So only an addend that is smaller than it can be
  // rounded off at a midpoint, and then the product less the sum is exact.
  SDValue Error =
      DAG.getNode(ISD::FADD, DL, MVT::f32,
                  DAG.getNode(ISD::FMA, DL, MVT::f32, A, B,
                              DAG.getNode(ISD::FNEG, DL, MVT::f32, Sum)),
                  C);
  auto Word = [&](uint32_t Value) {
    return DAG.getConstant(Value, DL, MVT::i32);
  };
  auto Op = [&](unsigned Opcode, SDValue LHS, SDValue RHS) {
    return DAG.getNode(Opcode, DL, MVT::i32, LHS, RHS);
  };
  SDValue Bits = DAG.getBitcast(MVT::i32, Sum);
  SDValue IsMidway = DAG.getSetCC(DL, MVT::i1, Op(ISD::AND, Bits, Word(0xffff)),
                                  Word(0x8000), ISD::SETEQ);
  SDValue IsInexact = DAG.getSetCC(
      DL, MVT::i1, Error, DAG.getConstantFP(0, DL, MVT::f32), ISD::SETONE);
  // Away from zero if the error has the sign of the sum, or else towards it.
  SDValue Signs = Op(ISD::XOR, Bits, DAG.getBitcast(MVT::i32, Error));
  SDValue Step = Op(ISD::OR, Op(ISD::SRA, Signs, Word(31)), Word(1));
  Bits = DAG.getSelect(DL, MVT::i32,
                       DAG.getNode(ISD::AND, DL, MVT::i1, IsMidway, IsInexact),
                       Op(ISD::ADD, Bits, Step), Bits);
  return DAG.getFPExtendOrRound(DAG.getBitcast(MVT::f32, Bits), DL, MVT::bf16);
}

SDValue AMDGPU::lowerIntToBFloat(SDNode *N, SelectionDAG &DAG) {
  SDLoc DL(N);
  SDValue Int = N->getOperand(0);
  EVT VT = Int.getValueType();
  const bool IsSigned = N->getOpcode() == ISD::SINT_TO_FP;
  const unsigned Width = VT.getSizeInBits();
  const unsigned Precision = APFloat::semanticsPrecision(APFloat::IEEEsingle());
  const unsigned Needed = IsSigned
                              ? DAG.ComputeMaxSignificantBits(Int) - 1
                              : DAG.computeKnownBits(Int).countMaxActiveBits();
  if (Needed > Precision) {
    auto Op = [&](unsigned Opcode, SDValue LHS, SDValue RHS) {
      return DAG.getNode(Opcode, DL, VT, LHS, RHS);
    };
    SDValue Magnitude = Int;
    if (IsSigned)
      Magnitude =
          Op(ISD::XOR, Int,
             Op(ISD::SRA, Int, DAG.getShiftAmountConstant(Width - 1, VT, DL)));
    SDValue Zeros =
        DAG.getNode(ISD::CTLZ_ZERO_UNDEF, DL, VT,
                    Op(ISD::OR, Magnitude, DAG.getConstant(1, DL, VT)));
    // Clear the bits that a float has no room for, and set the next one if any
    // of them was set.
    SDValue Lost = Op(
        ISD::SRL,
        DAG.getConstant(APInt::getLowBitsSet(Width, Width - Precision), DL, VT),
        DAG.getShiftAmountOperand(VT, Zeros));
    SDValue Carry = Op(ISD::ADD, Op(ISD::AND, Int, Lost), Lost);
    Int = Op(ISD::AND, Op(ISD::OR, Int, Carry), DAG.getNOT(DL, Lost, VT));
  }
  return DAG.getFPExtendOrRound(DAG.getNode(N->getOpcode(), DL, MVT::f32, Int),
                                DL, MVT::bf16);
}
