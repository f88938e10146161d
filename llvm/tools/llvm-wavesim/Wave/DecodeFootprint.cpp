//===- DecodeFootprint.cpp - What the rules see ---------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The registers of a footprint come from the decoded operands, so they are the
/// ones that the wave goes on to use.
///
//===----------------------------------------------------------------------===//

#include "MCTargetDesc/AMDGPUMCTargetDesc.h"
#include "SIDefines.h"
#include "Wave/Chip.h"
#include "Wave/Decoder.h"
#include "llvm/MC/MCInst.h"
#include "llvm/MC/MCInstrDesc.h"

using namespace llvm;
using namespace llvm::wavesim::gcn;
namespace OpName = AMDGPU::OpName;

static Unit getUnit(StringRef Name, uint64_t Flags, Action Act) {
  if (Act == Action::LoadParameter)
    return Unit::ParameterLoad;
  if (Act == Action::Export)
    return Unit::Export;
  if (Name.starts_with("V_"))
    return Unit::VectorALU;
  if (Name.starts_with("DS_"))
    return Unit::LDS;
  if (!Name.starts_with("S_"))
    return Unit::VectorMemory;
  if (Flags & SIInstrFlags::SMRD)
    return Unit::ScalarMemory;
  return Flags & SIInstrFlags::SOPP || Act == Action::Wait ? Unit::Control
                                                           : Unit::ScalarALU;
}

/// Reads a name such as V_MFMA_F32_16X16X4F16.
static MatrixForm getMatrixForm(StringRef Name, const Chip &C) {
  StringRef Shape = Name.drop_front(strlen("V_MFMA_F32_"));
  unsigned Rows = 0, Columns = 0, Depth = 0;
  for (unsigned *Size : {&Rows, &Columns, &Depth}) {
    Shape.consume_front("X");
    Shape.consumeInteger(10, *Size);
  }
  MatrixForm Form;
  Form.K = Shape.ends_with("F64")   ? MatrixForm::Double
           : Shape.ends_with("F32") ? MatrixForm::Single
                                    : MatrixForm::Narrow;
  Form.Rows = Rows;
  Form.Passes = Rows / 2;
  // CDNA3 runs the deepest products twice as fast.
  if (C.CDNA == 3 && (Rows * Depth >= 256 || Shape == "XF32"))
    Form.Passes /= 2;
  return Form;
}

static void add(const Operand &Op, Operand::Kind K, RegisterList &List) {
  for (unsigned N = 0; Op.K == K && N != Op.Dwords; ++N)
    if (!is_contained(List, Op.Reg + N))
      List.push_back(Op.Reg + N);
}

static void addOperands(const Inst &I, Footprint &F) {
  auto Read = [&](const Operand &Op) {
    add(Op, Operand::Scalar, F.ScalarReads);
    add(Op, Operand::Scalar, F.DataReads);
    add(Op, Operand::Vector, F.VectorReads);
  };
  auto Write = [&](const Operand &Op) {
    add(Op, Operand::Scalar, F.ScalarWrites);
    add(Op, Operand::Vector, F.VectorWrites);
  };
  for_each(I.Src, Read);
  add(I.FlagIn, Operand::Scalar, F.ScalarReads);
  if (I.Indexed)
    Read(Operand::reg(Operand::Scalar, M0));
  if (const MemoryAccess *A = I.Access.get())
    for (const Operand *Op :
         {&A->Descriptor, &A->VectorAddress, &A->VectorIndex, &A->ScalarBase,
          &A->ScalarOffset})
      Read(*Op);
  if (I.Image) {
    Read(I.Image->Resource);
    Read(I.Image->Sampler);
    for_each(I.Image->Address, Read);
  }
  Write(I.Dst);
  Write(I.FlagOut);
  if (I.Act == Action::Swap) {
    Read(I.Dst);
    Write(I.Src[0]);
  }
  if (I.Second)
    addOperands(*I.Second, F);
}

static void summarize(Footprint &F) {
  auto IsExec = [](unsigned Reg) { return Reg / 2 == Exec / 2; };
  F.ReadsExec = any_of(F.ScalarReads, IsExec);
  F.WritesExec = any_of(F.ScalarWrites, IsExec);
  for (uint16_t Reg : concat<uint16_t>(F.ScalarReads, F.ScalarWrites)) {
    F.UsesVCC |= Reg / 2 == VCC / 2;
    if (Reg < VCC)
      F.NumSGPRs = std::max<unsigned>(F.NumSGPRs, Reg + 1);
  }
  for (uint16_t Reg : concat<uint16_t>(F.VectorReads, F.VectorWrites)) {
    uint16_t &Count = Reg < 256 ? F.NumVGPRs : F.NumAGPRs;
    Count = std::max<unsigned>(Count, Reg % 256 + 1);
  }
}

void Decoder::decodeFootprint(StringRef Name, Inst &I) {
  Footprint &F = I.Uses;
  uint64_t Flags = Desc->TSFlags;
  F.U = getUnit(Name, Flags, I.Act);
  F.Name = Name;
  if (!F.is(Unit::Control))
    addOperands(I, F);
  if (I.FlagToExec)
    add(laneMask(Exec), Operand::Scalar, F.ScalarWrites);
  summarize(F);

  F.HasLiteral = I.Size > Desc->getSize() || has(OpName::imm);
  F.IsTranscendental = Flags & SIInstrFlags::TRANS;
  F.IsDot = Name.starts_with("V_DOT");
  F.ShiftsResult = I.Dst.Shift && !(Flags & SIInstrFlags::VOP3P);
  F.WritesBack = Name == "BUFFER_WBL2" || Name.starts_with("GLOBAL_WB");
  if (F.is(Unit::ScalarMemory))
    F.BypassesScalarCache =
        takeImm(OpName::cpol) &
        (C.Generation >= 12 ? AMDGPU::CPol::SCOPE : AMDGPU::CPol::GLC);

  if (I.Act == Action::MatrixProduct) {
    F.Matrix = getMatrixForm(Name, C);
  } else if (I.Act == Action::LoadParameter) {
    F.Waits.InFlight = takeImm(OpName::waitvdst);
    F.Waits.MemorySources = !takeImm(OpName::waitvsrc, 1);
  } else if (Name == "S_NOP") {
    F.WaitStates += takeAt(0).Value & 15;
  } else if (Name == "S_WAITCNT_DEPCTR" || Name == "S_WAIT_IDLE") {
    unsigned Fields = takeAt(0).Value;
    F.Waits.InFlight = Fields >> 12 & 15;
    F.Waits.VectorWritesOfSGPRs = !(Fields >> 9 & 7);
    F.Waits.MemorySources = !(Fields >> 2 & 7);
    F.Waits.VectorWritesOfVCC = !(Fields & 2);
    F.Waits.ScalarWrites = !(Fields & 1);
  }
}
