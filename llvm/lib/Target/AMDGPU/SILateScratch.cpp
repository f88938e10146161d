//===- SILateScratch.cpp - Registers for late code ------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SILateScratch.h"
#include "GCNSubtarget.h"
#include "SIMachineFunctionInfo.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"

using namespace llvm;

bool AMDGPU::belongsToCaller(const MachineFunction &MF, MCRegister Reg) {
  const MachineRegisterInfo &MRI = MF.getRegInfo();
  for (const MCPhysReg *Saved = MRI.getCalleeSavedRegs(); *Saved; ++Saved)
    if (MRI.getTargetRegisterInfo()->regsOverlap(Reg, *Saved))
      return true;
  return false;
}

MCRegister AMDGPU::findRegisterToClobber(const MachineFunction &MF,
                                         const TargetRegisterClass &RC) {
  const MachineRegisterInfo &MRI = MF.getRegInfo();
  // What a call may clobber is taken last. In a callable function there is
  // often nothing else.
  for (bool IgnoreCalls : {false, true})
    for (MCRegister Reg : RC)
      if (MRI.isAllocatable(Reg) && !MRI.isPhysRegUsed(Reg, IgnoreCalls) &&
          !belongsToCaller(MF, Reg))
        return Reg;
  return MCRegister();
}

void AMDGPU::savePairForLongBranches(MachineFunction &MF,
                                     BitVector &SavedRegs) {
  SIMachineFunctionInfo &MFI = *MF.getInfo<SIMachineFunctionInfo>();
  if (!MFI.getLongBranchReservedReg() ||
      findRegisterToClobber(MF, AMDGPU::SGPR_64RegClass))
    return;

  const SIRegisterInfo &TRI =
      *MF.getSubtarget<GCNSubtarget>().getRegisterInfo();
  MachineRegisterInfo &MRI = MF.getRegInfo();
  for (MCRegister Reg : AMDGPU::SGPR_64RegClass) {
    if (MRI.isAllocatable(Reg) && !MRI.isPhysRegUsed(Reg) &&
        Reg != TRI.getReturnAddressReg(MF)) {
      MFI.setLongBranchReservedReg(Reg);
      MRI.reserveReg(Reg, &TRI);
      break;
    }
  }
  for (unsigned Half : {AMDGPU::sub0, AMDGPU::sub1})
    SavedRegs.set(TRI.getSubReg(MFI.getLongBranchReservedReg(), Half));
}
