//===- SIScalarOperands.cpp - Read scalars from a lane --------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Divergence/Scalars/AMDGPUScalarOperands.h"
#include "GCNSubtarget.h"
#include "MCTargetDesc/AMDGPUMCTargetDesc.h"

using namespace llvm;

/// Return the class that the place of \p Use demands, if any.
static const TargetRegisterClass *getDemandedClass(const MachineOperand &Use,
                                                   const SIInstrInfo &TII) {
  const MachineInstr &MI = *Use.getParent();
  const SIRegisterInfo &TRI = TII.getRegisterInfo();
  if (MI.isCopy())
    return TRI.getRegClassForReg(MI.getMF()->getRegInfo(),
                                 MI.getOperand(0).getReg());
  return MI.getRegClassConstraint(Use.getOperandNo(), &TII, &TRI);
}

bool AMDGPU::readScalarOperandsFromLanes(MachineFunction &MF) {
  const SIInstrInfo &TII = *MF.getSubtarget<GCNSubtarget>().getInstrInfo();
  const SIRegisterInfo &TRI = TII.getRegisterInfo();
  MachineRegisterInfo &MRI = MF.getRegInfo();
  bool Changed = false;
  for (MachineBasicBlock &MBB : MF) {
    for (MachineInstr &MI : MBB) {
      if (!MI.isCopy() && !MI.isInlineAsm() && !SIInstrInfo::isSALU(MI))
        continue;
      for (MachineOperand &Use : MI.all_uses()) {
        if (Use.isImplicit())
          continue;
        // A boolean is a lane mask, which is not a value of one lane.
        const TargetRegisterClass *Has = TRI.getRegClassForOperandReg(MRI, Use);
        if (!Has || !SIRegisterInfo::hasVectorRegisters(Has) ||
            TRI.getRegSizeInBits(*Has) < 32)
          continue;
        const TargetRegisterClass *Demanded = getDemandedClass(Use, TII);
        if (!Demanded || !SIRegisterInfo::isSGPRClass(Demanded))
          continue;

        Register Vector =
            MRI.createVirtualRegister(TRI.getEquivalentVGPRClass(Has));
        BuildMI(MBB, MI, MI.getDebugLoc(), TII.get(AMDGPU::COPY), Vector)
            .addReg(Use.getReg(), getUndefRegState(Use.isUndef()),
                    Use.getSubReg());
        Use.setReg(TII.readlaneVGPRToSGPR(Vector, MI, MRI));
        Use.setSubReg(AMDGPU::NoSubRegister);
        if (!MI.isCopy())
          MRI.constrainRegClass(Use.getReg(), Demanded);
        Changed = true;
      }
    }
  }
  return Changed;
}
