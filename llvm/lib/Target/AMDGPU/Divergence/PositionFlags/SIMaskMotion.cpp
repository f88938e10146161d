//===- SIMaskMotion.cpp - Move mask copies out of the way -----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SIMaskMotion.h"
#include "Divergence/Exec/SIExecQueries.h"
#include "GCNSubtarget.h"
#include "MCTargetDesc/AMDGPUMCTargetDesc.h"
#include "llvm/CodeGen/LiveIntervals.h"
#include "llvm/CodeGen/LiveVariables.h"

using namespace llvm;

/// Return true if \p Copy, which names only virtual registers, has to stay
/// below \p Other.
static bool dependsOn(const MachineInstr &Copy, const MachineInstr &Other) {
  return !Other.isDebugInstr() &&
         any_of(Copy.explicit_operands(), [&](const MachineOperand &MO) {
           return MO.isReg() &&
                  (Other.definesRegister(MO.getReg(), /*TRI=*/nullptr) ||
                   (MO.isDef() && Other.readsVirtualRegister(MO.getReg())));
         });
}

static bool namesOnlyVirtualRegs(const MachineInstr &MI) {
  return all_of(MI.explicit_operands(), [](const MachineOperand &MO) {
    return MO.isReg() && MO.getReg().isVirtual();
  });
}

void SIMaskMotion::moveUp(MachineInstr &MI,
                          MachineBasicBlock::iterator Pos) const {
  MachineBasicBlock &MBB = *MI.getParent();
  auto Passed = make_range(Pos, MachineBasicBlock::iterator(MI));

  // A register that MI killed now dies at the last reader that MI passes.
  for (MachineOperand &MO : MI.all_uses()) {
    Register Reg = MO.getReg();
    if (!MO.isKill() || !Reg.isVirtual())
      continue;
    for (MachineInstr &Other : reverse(Passed)) {
      if (Other.isDebugInstr() || !Other.readsVirtualRegister(Reg))
        continue;
      MO.setIsKill(false);
      Other.addRegisterKilled(Reg, /*RegInfo=*/nullptr);
      if (LV)
        LV->replaceKillInstruction(Reg, MI, Other);
      break;
    }
  }

  MBB.splice(Pos, &MBB, MI);
  if (LIS)
    LIS->handleMove(MI);
}

bool SIMaskMotion::hoistRestore(MachineInstr &Restore, Register Mask,
                                MachineBasicBlock::iterator Top) const {
  const MachineRegisterInfo &MRI = Restore.getMF()->getRegInfo();
  const auto &TRI =
      *static_cast<const SIRegisterInfo *>(MRI.getTargetRegisterInfo());

  // Everything that has to stay above the restore, last first.
  SmallVector<MachineInstr *, 4> Copies;
  for (MachineInstr &MI :
       reverse(make_range(Top, MachineBasicBlock::iterator(Restore)))) {
    if (!MI.modifiesRegister(Mask, &TRI) &&
        none_of(Copies, [&](MachineInstr *C) { return dependsOn(*C, MI); }))
      continue;
    if (!(MI.isCopy() || MI.isImplicitDef()) ||
        any_of(MI.operands(), [&](const MachineOperand &MO) {
          return !MO.getReg().isVirtual() || !TRI.isSGPRReg(MRI, MO.getReg());
        }))
      return false;
    Copies.push_back(&MI);
  }

  Copies.insert(Copies.begin(), &Restore);
  for (MachineInstr *MI : reverse(Copies)) {
    if (MI == &*Top)
      ++Top;
    else
      moveUp(*MI, Top);
  }
  return true;
}

void SIMaskMotion::hoistTerminatorCopies(MachineBasicBlock &MBB) const {
  const TargetInstrInfo &TII = *MBB.getParent()->getSubtarget().getInstrInfo();
  MachineBasicBlock::iterator Pos = MBB.getFirstTerminator();
  if (Pos == MBB.end() || !AMDGPU::writesExec(*Pos))
    return;

  for (MachineInstr &MI :
       make_early_inc_range(make_range(std::next(Pos), MBB.end()))) {
    if ((MI.getOpcode() != AMDGPU::S_MOV_B32 &&
         MI.getOpcode() != AMDGPU::S_MOV_B64) ||
        !namesOnlyVirtualRegs(MI))
      continue;
    if (any_of(make_range(Pos, MachineBasicBlock::iterator(MI)),
               [&](const MachineInstr &Other) { return dependsOn(MI, Other); }))
      continue;

    // The implicit use of exec only served to hold the copy in place.
    while (MI.getNumOperands() > MI.getNumExplicitOperands())
      MI.removeOperand(MI.getNumOperands() - 1);
    MI.clearFlag(MachineInstr::Terminator);
    MI.setDesc(TII.get(AMDGPU::COPY));
    moveUp(MI, Pos);
  }
}
