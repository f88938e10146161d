//===- SICoveredRestores.cpp - Restores that the next one covers ----------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SICoveredRestores.h"
#include "Divergence/Exec/SIExecQueries.h"
#include "GCNSubtarget.h"
#include "MCTargetDesc/AMDGPUMCTargetDesc.h"

using namespace llvm;

static bool isJoinRestore(const MachineInstr &MI) {
  return (MI.getOpcode() == AMDGPU::S_OR_B32 ||
          MI.getOpcode() == AMDGPU::S_OR_B64) &&
         AMDGPU::isExecRestore(MI) && MI.getOperand(2).isReg();
}

void AMDGPU::setCoveringMask(MachineInstr &Restore, Register OuterMask) {
  MachineInstrBuilder(*Restore.getMF(), Restore)
      .addUse(OuterMask, RegState::Implicit);
}

Register AMDGPU::getCoveringMask(const MachineInstr &MI) {
  // After the three operands of the OR comes its definition of SCC.
  constexpr unsigned Index = 4;
  if (!isJoinRestore(MI) || MI.getNumOperands() <= Index ||
      !MI.getOperand(Index).isUse())
    return Register();
  return MI.getOperand(Index).getReg();
}

static bool isNeedless(const MachineInstr &Restore, Register OuterMask) {
  const MachineFunction &MF = *Restore.getMF();
  const SIInstrInfo &TII = *MF.getSubtarget<GCNSubtarget>().getInstrInfo();
  SmallPtrSet<const MachineBasicBlock *, 4> Seen;
  const MachineBasicBlock *MBB = Restore.getParent();
  auto I = std::next(MachineBasicBlock::const_iterator(Restore));
  while (Seen.insert(MBB).second) {
    for (const MachineInstr &MI : make_range(I, MBB->end())) {
      if (isJoinRestore(MI) && MI.getOperand(2).getReg() == OuterMask)
        return true;
      if (AMDGPU::getCoveringMask(MI) != OuterMask &&
          (TII.mayReadEXEC(MF.getRegInfo(), MI) ||
           MI.modifiesRegister(OuterMask, &TII.getRegisterInfo())))
        return false;
    }
    MBB = MBB->getSingleSuccessor();
    if (!MBB)
      return false;
    I = MBB->begin();
  }
  return false;
}

bool AMDGPU::removeCoveredRestores(MachineFunction &MF) {
  bool Changed = false;
  for (MachineBasicBlock &MBB : MF) {
    for (MachineInstr &MI : make_early_inc_range(MBB)) {
      if (Register Mask = getCoveringMask(MI); Mask && isNeedless(MI, Mask)) {
        MI.eraseFromParent();
        Changed = true;
      }
    }
  }
  return Changed;
}
