//===- SIExecQueries.cpp - Questions about exec in a block ----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SIExecQueries.h"
#include "GCNSubtarget.h"
#include "MCTargetDesc/AMDGPUMCTargetDesc.h"

using namespace llvm;

static const SIRegisterInfo &getTRI(const MachineInstr &MI) {
  return *MI.getMF()->getSubtarget<GCNSubtarget>().getRegisterInfo();
}

bool AMDGPU::writesExec(const MachineInstr &MI) {
  if (MI.isCopy())
    return getTRI(MI).regsOverlap(MI.getOperand(0).getReg(), AMDGPU::EXEC);
  return MI.modifiesRegister(AMDGPU::EXEC, &getTRI(MI));
}

bool AMDGPU::savesExecForJoin(const MachineInstr &MI) {
  return MI.isCopy() && !writesExec(MI) &&
         MI.modifiesRegister(AMDGPU::EXEC, &getTRI(MI));
}

bool AMDGPU::runUnderSameExec(const MachineInstr &MI,
                              const MachineInstr &Later) {
  const MachineInstr *Next = MI.getNextNode();
  while (Next && Next != &Later && !writesExec(*Next))
    Next = Next->getNextNode();
  return Next == &Later;
}

bool AMDGPU::isSCCLiveAfter(const MachineInstr &MI) {
  const TargetRegisterInfo *TRI = &getTRI(MI);
  if (MI.registerDefIsDead(AMDGPU::SCC, TRI))
    return false;
  for (const MachineInstr *Next = MI.getNextNode(); Next;
       Next = Next->getNextNode()) {
    if (Next->readsRegister(AMDGPU::SCC, TRI))
      return true;
    if (Next->modifiesRegister(AMDGPU::SCC, TRI))
      return false;
  }
  return any_of(MI.getParent()->successors(),
                [](const MachineBasicBlock *Succ) {
                  return Succ->isLiveIn(AMDGPU::SCC);
                });
}

bool AMDGPU::isExecRestore(const MachineInstr &MI) {
  switch (MI.getOpcode()) {
  case AMDGPU::S_OR_B32:
  case AMDGPU::S_OR_B64:
    return writesExec(MI);
  case AMDGPU::S_OR_SAVEEXEC_B32:
  case AMDGPU::S_OR_SAVEEXEC_B64:
    return MI.getOperand(1).isReg();
  case AMDGPU::S_MOV_B32:
  case AMDGPU::S_MOV_B64:
    return writesExec(MI) && MI.getOperand(1).isReg() && !MI.isTerminator();
  default:
    return false;
  }
}

bool AMDGPU::isComparedUnderSameExec(Register Mask, const MachineInstr &User) {
  const MachineInstr *Def =
      Mask.isVirtual() ? User.getMF()->getRegInfo().getUniqueVRegDef(Mask)
                       : nullptr;
  return Def && Def->isCompare() && SIInstrInfo::isVALU(*Def) &&
         runUnderSameExec(*Def, User);
}
