//===- GCNHazardErrata.cpp - Hazards that need wait states ----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "GCNHazardErrata.h"
#include "GCNSubtarget.h"
#include "MCTargetDesc/AMDGPUMCTargetDesc.h"

using namespace llvm;

/// Return true if \p MI is a GFX10 image instruction with scattered addresses.
static bool isNSA(const MachineInstr &MI) {
  return SIInstrInfo::isMIMG(MI) &&
         AMDGPU::getMIMGInfo(MI.getOpcode())->MIMGEncoding ==
             AMDGPU::MIMGEncGfx10NSA;
}

/// The source is Mesa's README-ISA.md, and the hazard pass of its compiler.
int AMDGPU::checkErrataHazards(const MachineInstr &MI,
                               WaitStatesSinceFn Since) {
  const GCNSubtarget &ST = MI.getMF()->getSubtarget<GCNSubtarget>();
  const SIRegisterInfo *TRI = ST.getRegisterInfo();

  if (isNSA(MI)) {
    bool IsLong = ST.getInstrInfo()->getInstSizeInBytes(MI) >= 16;
    return 1 - Since(
                   [&](const MachineInstr &Earlier) {
                     if (Earlier.getOpcode() == AMDGPU::V_WRITELANE_B32)
                       return ST.hasNSAtoVMEMBug();
                     return IsLong && SIInstrInfo::isSALU(Earlier) &&
                            Earlier.modifiesRegister(AMDGPU::EXEC, TRI);
                   },
                   1);
  }

  if (ST.getGeneration() == AMDGPUSubtarget::SOUTHERN_ISLANDS &&
      (MI.getOpcode() == AMDGPU::V_READLANE_B32 ||
       MI.getOpcode() == AMDGPU::V_READFIRSTLANE_B32))
    return 1 - Since(
                   [&](const MachineInstr &Earlier) {
                     return SIInstrInfo::isVINTRP(Earlier) &&
                            Earlier.modifiesRegister(MI.getOperand(1).getReg(),
                                                     TRI);
                   },
                   1);
  return 0;
}

bool AMDGPU::hasCaller(const MachineFunction &MF) {
  const Function &F = MF.getFunction();
  return !isEntryFunctionCC(F.getCallingConv()) &&
         (!F.use_empty() || isGraphics(F.getCallingConv()));
}

bool AMDGPU::leavesFunction(const MachineInstr &MI) {
  return MI.isCall() || MI.getOpcode() == AMDGPU::S_SETPC_B64_return ||
         MI.getOpcode() == AMDGPU::SI_RETURN;
}

int AMDGPU::checkHazardsAcrossJump(const MachineInstr &MI,
                                   const TargetSchedModel &Model,
                                   WaitStatesSinceFn Since) {
  const GCNSubtarget &ST = MI.getMF()->getSubtarget<GCNSubtarget>();
  const SIRegisterInfo *TRI = ST.getRegisterInfo();
  if (!leavesFunction(MI) || ST.hasNoDataDepHazard())
    return 0;
  // The jump is a wait state, and so is the wait that begins a function.
  const int Free = MI.isCall() ? 2 : 1;

  // A memory instruction may read an SGPR five wait states after a VALU write.
  // Each side sets the return address anew, and the callee cannot see its own.
  auto WritesPassedSGPR = [&](const MachineInstr &Earlier) {
    return SIInstrInfo::isVALU(Earlier) &&
           any_of(Earlier.all_defs(), [&](const MachineOperand &Def) {
             Register Reg = Def.getReg();
             if (!TRI->isSGPRReg(MI.getMF()->getRegInfo(), Reg) ||
                 TRI->regsOverlap(Reg, TRI->getReturnAddressReg(*MI.getMF())))
               return false;
             if (Earlier.getOpcode() == AMDGPU::V_READLANE_B32 && MI.isReturn())
               return true;
             return any_of(MI.implicit_operands(),
                           [&](const MachineOperand &MO) {
                             return MO.isReg() && MO.isUse() &&
                                    TRI->regsOverlap(MO.getReg(), Reg);
                           });
           });
  };
  int Needed = std::max(0, 5 - Free - Since(WritesPassedSGPR, 5 - Free));
  if (!ST.hasMAIInsts())
    return Needed;

  // The result of a matrix operation is there three wait states after its last
  // pass. In double precision, a pass counts twice.
  for (int Passes : {2, 4, 8, 16}) {
    auto IsMatrixOperation = [&](const MachineInstr &Earlier) {
      return SIInstrInfo::isMFMA(Earlier) &&
             (Model.computeInstrLatency(&Earlier) << AMDGPU::getMAIIsDGEMM(
                  Earlier.getOpcode())) == unsigned(Passes);
    };
    int Due = Passes + 3 - Free;
    Needed = std::max(Needed, Due - Since(IsMatrixOperation, Due));
  }
  return Needed;
}
