//===- SIPromotedHalf.cpp - Halves on chips that have none ----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SIPromotedHalf.h"
#include "AMDGPUBFloatRounding.h"
#include "llvm/CodeGen/SelectionDAG.h"
#include "llvm/CodeGen/TargetLowering.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;

static SDValue moveBits(SDNode *N, SelectionDAG &DAG) {
  SDLoc DL(N);
  auto Bits = [&](unsigned Index) {
    return DAG.getBitcast(MVT::i16, N->getOperand(Index));
  };
  if (N->getOpcode() == ISD::SELECT)
    return DAG.getSelect(DL, MVT::i16, N->getOperand(0), Bits(1), Bits(2));
  if (N->getOpcode() == ISD::FREEZE)
    return DAG.getFreeze(Bits(0));

  auto Masked = [&](SDValue Value, uint16_t Mask) {
    return DAG.getNode(ISD::AND, DL, MVT::i16, Value,
                       DAG.getConstant(Mask, DL, MVT::i16));
  };
  if (N->getOpcode() == ISD::FABS)
    return Masked(Bits(0), 0x7fff);
  if (N->getOpcode() == ISD::FNEG)
    return DAG.getNode(ISD::XOR, DL, MVT::i16, Bits(0),
                       DAG.getConstant(0x8000, DL, MVT::i16));
  SDValue Sign = N->getOperand(1);
  unsigned Size = Sign.getValueSizeInBits();
  EVT VT = MVT::getIntegerVT(Size);
  Sign = DAG.getNode(ISD::SRL, DL, VT, DAG.getBitcast(VT, Sign),
                     DAG.getShiftAmountConstant(Size - 16, VT, DL));
  return DAG.getNode(ISD::OR, DL, MVT::i16, Masked(Bits(0), 0x7fff),
                     Masked(DAG.getZExtOrTrunc(Sign, DL, MVT::i16), 0x8000));
}

static bool keepsBits(const SDNode *User) {
  return is_contained({ISD::BITCAST, ISD::STORE, ISD::BUILD_VECTOR,
                       ISD::SCALAR_TO_VECTOR, ISD::INSERT_VECTOR_ELT},
                      User->getOpcode());
}

/// Compute \p N in the type \p Wide, and round the result.
static SDValue computeAs(MVT Wide, SDNode *N, SelectionDAG &DAG) {
  SDLoc DL(N);
  EVT Narrow = N->getValueType(0);
  SmallVector<SDValue, 3> Operands;
  for (SDValue Op : N->op_values())
    Operands.push_back(Op.getValueType() == Narrow
                           ? DAG.getNode(ISD::FP_EXTEND, DL, Wide, Op)
                           : Op);
  return DAG.getFPExtendOrRound(
      DAG.getNode(N->getOpcode(), DL, Wide, Operands, N->getFlags()), DL,
      Narrow);
}

SDValue AMDGPU::replacePromotedHalf(SDNode *N, SelectionDAG &DAG) {
  const TargetOptions &Options = DAG.getTarget().Options;
  SDNodeFlags Flags = N->getFlags();
  unsigned Opcode = N->getOpcode();
  bool ChangesSign = Opcode == ISD::FABS || Opcode == ISD::FNEG;
  // Arithmetic takes the sign as a modifier, and keeps no NaN as it is.
  if (ChangesSign && none_of(N->uses(), keepsBits))
    return SDValue();
  if (ChangesSign || Opcode == ISD::SELECT || Opcode == ISD::FCOPYSIGN ||
      Opcode == ISD::FREEZE) {
    bool MayBeSignaling = any_of(N->op_values(), [&](SDValue Op) {
      return Op.getValueType() == MVT::f16 && !DAG.isKnownNeverSNaN(Op);
    });
    if (Flags.hasNoNaNs() || !MayBeSignaling)
      return SDValue();
    return DAG.getBitcast(MVT::f16, moveBits(N, DAG));
  }

  if (Options.UnsafeFPMath || Flags.hasAllowReassociation() ||
      (Opcode == ISD::FMUL && (Flags.hasAllowContract() ||
                               Options.AllowFPOpFusion == FPOpFusion::Fast)))
    return SDValue();

  // A float is wide enough that rounding twice does no harm, except to an fma.
  return computeAs(Opcode == ISD::FMA ? MVT::f64 : MVT::f32, N, DAG);
}

SDValue AMDGPU::roundPromotedBFloat(SDNode *N, SelectionDAG &DAG) {
  if (N->getOpcode() == ISD::FP_ROUND)
    return N->getConstantOperandVal(1)
               ? SDValue()
               : DAG.getTargetLoweringInfo().expandFP_ROUND(N, DAG);
  if (N->getOpcode() == ISD::FMA)
    return lowerBFloatFMA(N, DAG);
  if (N->getOpcode() == ISD::SINT_TO_FP || N->getOpcode() == ISD::UINT_TO_FP)
    return lowerIntToBFloat(N, DAG);
  return computeAs(MVT::f32, N, DAG);
}
