//===- SPIRVEmit.cpp - Checked emission of selected instructions ----------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Register classes are constrained only once the whole sequence has passed,
// because constraining repairs a mismatch with a copy and never reports one.
//
//===----------------------------------------------------------------------===//

#include "SPIRVEmit.h"
#include "SPIRVGlobalRegistry.h"
#include "SPIRVSubtarget.h"
#include "SPIRVUtils.h"
#include "llvm/CodeGen/GlobalISel/Utils.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"
#include "llvm/CodeGen/RegisterBankInfo.h"

using namespace llvm;

static MachineInstr *build(MachineInstr &Pos, const SPIRV::Instr &New) {
  const SPIRVSubtarget &ST = Pos.getMF()->getSubtarget<SPIRVSubtarget>();
  SPIRVGlobalRegistry &GR = *ST.getSPIRVGlobalRegistry();
  MachineInstrBuilder MIB = BuildMI(*Pos.getParent(), Pos, Pos.getDebugLoc(),
                                    ST.getInstrInfo()->get(New.Opcode));
  if (New.Result.isValid())
    MIB.addDef(New.Result);
  if (New.Type) {
    MIB.addUse(GR.getSPIRVTypeID(New.Type));
    if (New.Result.isValid() && !GR.getSPIRVTypeForVReg(New.Result))
      GR.assignSPIRVTypeToVReg(New.Type, New.Result, *Pos.getMF());
  }
  for (const auto &[MO] : New.Ins) {
    if (MO.isCImm())
      addNumImm(MO.getCImm()->getValue(), MIB);
    else if (MO.isFPImm())
      addNumImm(MO.getFPImm()->getValueAPF().bitcastToAPInt(), MIB);
    else
      MIB.add(MO);
  }
  return MIB;
}

/// MachineInstr asserts on surplus operands, so they are counted beforehand.
static Error verifyRoom(const MachineInstr &Pos, const SPIRV::Instr &New) {
  const SPIRVInstrInfo &TII =
      *Pos.getMF()->getSubtarget<SPIRVSubtarget>().getInstrInfo();
  const MCInstrDesc &Desc = TII.get(New.Opcode);
  size_t Found = New.Result.isValid() + (New.Type != nullptr) + New.Ins.size();
  if (Desc.isVariadic() || Found <= Desc.getNumOperands())
    return Error::success();
  return createStringError(TII.getName(New.Opcode) + " expects " +
                           Twine(Desc.getNumOperands()) + " operands, not " +
                           Twine(Found));
}

Error SPIRV::emit(MachineInstr &Pos, ArrayRef<Instr> Sequence) {
  for (const Instr &New : Sequence)
    if (Error E = verifyRoom(Pos, New))
      return E;

  SmallVector<MachineInstr *> Built;
  for (const Instr &New : Sequence) {
    Built.push_back(build(Pos, New));
    if (Error E = verifySelected(*Built.back())) {
      for (MachineInstr *MI : Built)
        MI->eraseFromParent();
      return E;
    }
  }

  const SPIRVSubtarget &ST = Pos.getMF()->getSubtarget<SPIRVSubtarget>();
  for (MachineInstr *MI : Built)
    constrainSelectedInstRegOperands(
        *MI, *ST.getInstrInfo(), *ST.getRegisterInfo(), *ST.getRegBankInfo());
  return Error::success();
}

Error SPIRV::emitCopy(MachineInstr &Pos, Register Result, Register Source) {
  return emit(Pos, TargetOpcode::COPY, Result, nullptr, {Source});
}

void SPIRV::reportCannotSelect(const MachineInstr &MI, Error Cause) {
  std::string Text;
  raw_string_ostream OS(Text);
  MI.print(OS, /*IsStandalone=*/true, /*SkipOpers=*/false,
           /*SkipDebugLoc=*/false, /*AddNewLine=*/false);
  report_fatal_error("cannot select: " + Text +
                         " (in function: " + MI.getMF()->getName() +
                         "): " + toString(std::move(Cause)),
                     /*gen_crash_diag=*/false);
}
