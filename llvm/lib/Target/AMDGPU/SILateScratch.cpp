//===- SILateScratch.cpp - Registers for late code ------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SILateScratch.h"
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
