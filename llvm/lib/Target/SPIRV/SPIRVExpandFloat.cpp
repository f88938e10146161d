//===- SPIRVExpandFloat.cpp - Floating-point operations as sequences ------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SPIRVExpandFloat.h"
#include "SPIRVEmit.h"
#include "SPIRVGlobalRegistry.h"
#include "SPIRVSubtarget.h"

using namespace llvm;
using namespace SPIRV;

namespace {
/// Collects the instructions that replace I, all of its vector length.
class Expansion {
  MachineInstr &I;
  const SPIRVSubtarget &ST;
  SPIRVGlobalRegistry &GR;
  SmallVector<Instr> Sequence;

  SPIRVType *vectorize(SPIRVType *Scalar) {
    unsigned Length = GR.getScalarOrVectorComponentCount(resultType());
    return Length == 1 ? Scalar
                       : GR.getOrCreateSPIRVVectorType(Scalar, Length, I,
                                                       *ST.getInstrInfo());
  }

public:
  explicit Expansion(MachineInstr &I)
      : I(I), ST(I.getMF()->getSubtarget<SPIRVSubtarget>()),
        GR(*ST.getSPIRVGlobalRegistry()) {}

  SPIRVType *resultType() const {
    return GR.getSPIRVTypeForVReg(I.getOperand(0).getReg());
  }
  SPIRVType *boolType() {
    return vectorize(GR.getOrCreateSPIRVBoolType(I, *ST.getInstrInfo()));
  }
  /// The integer type that has the bits of the result.
  SPIRVType *bitsType() {
    return vectorize(GR.getOrCreateSPIRVIntegerType(
        GR.getScalarOrVectorBitWidth(resultType()), I, *ST.getInstrInfo()));
  }
  /// Picks the scalar or the vector form of an opcode.
  unsigned pick(unsigned Scalar, unsigned Vector) const {
    return resultType()->getOpcode() == OpTypeVector ? Vector : Scalar;
  }

  Register add(unsigned Opcode, SPIRVType *Type, Inputs Ins) {
    Register Result =
        I.getMF()->getRegInfo().createVirtualRegister(&IDRegClass);
    Sequence.push_back({Opcode, Result, Type, std::move(Ins)});
    return Result;
  }
  Register addExt(InstructionSet::InstructionSet Set, unsigned Opcode,
                  ArrayRef<Register> Args) {
    Inputs Ins = {literal(Set), literal(Opcode)};
    append_range(Ins, Args);
    return add(OpExtInst, resultType(), Ins);
  }
  Register addSelect(Register Cond, Register True, Register False) {
    return add(pick(OpSelectSFSCond, OpSelectVFVCond), resultType(),
               {Cond, True, False});
  }
  Register addEitherIsNan(Register X, Register Y) {
    SPIRVType *Bool = boolType();
    return add(OpLogicalOr, Bool,
               {add(OpIsNan, Bool, {X}), add(OpIsNan, Bool, {Y})});
  }

  /// Emits the sequence. Its last instruction defines the result of I.
  [[nodiscard]] Error finish() {
    Sequence.back().Result = I.getOperand(0).getReg();
    return emit(I, Sequence);
  }
};
} // namespace

Error SPIRV::expandMinimumMaximum(MachineInstr &I) {
  Expansion E(I);
  SPIRVType *Type = E.resultType();
  Register X = I.getOperand(1).getReg(), Y = I.getOperand(2).getReg();
  bool IsMax = I.getOpcode() == TargetOpcode::G_FMAXIMUM;

  Register Result =
      I.getMF()->getSubtarget<SPIRVSubtarget>().isOpenCLEnv()
          ? E.addExt(InstructionSet::OpenCL_std,
                     IsMax ? OpenCLExtInst::fmax : OpenCLExtInst::fmin, {X, Y})
          : E.addExt(InstructionSet::GLSL_std_450,
                     IsMax ? GLSLExtInst::NMax : GLSLExtInst::NMin, {X, Y});

  if (!I.getFlag(MachineInstr::FmNsz)) {
    // Equal operands can differ only in the sign of zero. The maximum is
    // negative if both are, and the minimum if either is.
    SPIRVType *Bits = E.bitsType();
    unsigned Merge = IsMax ? E.pick(OpBitwiseAndS, OpBitwiseAndV)
                           : E.pick(OpBitwiseOrS, OpBitwiseOrV);
    Register Merged =
        E.add(Merge, Bits,
              {E.add(OpBitcast, Bits, {X}), E.add(OpBitcast, Bits, {Y})});
    Register Tie = E.add(OpBitcast, Type, {Merged});
    Result = E.addSelect(E.add(OpFOrdEqual, E.boolType(), {X, Y}), Tie, Result);
  }

  if (!I.getFlag(MachineInstr::FmNoNans)) {
    // The sum is a quiet NaN if either operand is a NaN.
    Register Sum = E.add(E.pick(OpFAddS, OpFAddV), Type, {X, Y});
    E.addSelect(E.addEitherIsNan(X, Y), Sum, Result);
  }
  return E.finish();
}

Error SPIRV::expandRound(MachineInstr &I) {
  Expansion E(I);
  SPIRVType *Type = E.resultType();
  auto Trunc = [&](Register V) {
    return E.addExt(InstructionSet::GLSL_std_450, GLSLExtInst::Trunc, {V});
  };

  // The fraction is exact. Twice it truncates to 1 or -1 from one half on.
  Register X = I.getOperand(1).getReg();
  Register Whole = Trunc(X);
  Register Fraction = E.add(E.pick(OpFSubS, OpFSubV), Type, {X, Whole});
  unsigned Add = E.pick(OpFAddS, OpFAddV);
  Register Step = Trunc(E.add(Add, Type, {Fraction, Fraction}));
  Register Rounded = E.add(Add, Type, {Whole, Step});
  // That would lose an infinity and the sign of a zero.
  E.addSelect(E.add(OpFOrdEqual, E.boolType(), {X, Whole}), X, Rounded);
  return E.finish();
}

Error SPIRV::expandOrdered(MachineInstr &I) {
  Expansion E(I);
  Register Unordered =
      E.addEitherIsNan(I.getOperand(2).getReg(), I.getOperand(3).getReg());
  if (I.getOperand(1).getPredicate() == CmpInst::FCMP_ORD)
    E.add(OpLogicalNot, E.resultType(), {Unordered});
  return E.finish();
}
