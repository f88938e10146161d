//===- SIRedundantExecWrites.cpp - Writes of exec that change nothing -----===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SIRedundantExecWrites.h"
#include "Divergence/Exec/SIExecQueries.h"
#include "GCNSubtarget.h"
#include "MCTargetDesc/AMDGPUMCTargetDesc.h"
#include "llvm/ADT/SetVector.h"

using namespace llvm;

/// How many instructions to look at for one write.
static constexpr unsigned SearchLimit = 512;

/// Return true if \p MI only moves one operand to all of \p Reg.
static bool isMoveTo(const MachineInstr &MI, Register Reg) {
  return (MI.isCopy() || MI.getOpcode() == AMDGPU::S_MOV_B32 ||
          MI.getOpcode() == AMDGPU::S_MOV_B64) &&
         MI.getOperand(0).getReg() == Reg && MI.getNumOperands() == 2;
}

/// Return true if the wave goes from \p Pred to \p Succ only with an empty
/// exec.
static bool isSkip(const MachineBasicBlock &Pred,
                   const MachineBasicBlock &Succ) {
  return Pred.succ_size() == 2 &&
         any_of(Pred.terminators(), [&](const MachineInstr &MI) {
           return MI.getOpcode() == AMDGPU::S_CBRANCH_EXECZ &&
                  MI.getOperand(0).getMBB() == &Succ;
         });
}

/// Return true if \p MI enters an if on \p Mask, which has no inactive lane.
static bool makesExecEqual(const MachineInstr &MI, Register Mask,
                           const SIRegisterInfo *TRI) {
  if ((MI.getOpcode() != AMDGPU::S_AND_SAVEEXEC_B32 &&
       MI.getOpcode() != AMDGPU::S_AND_SAVEEXEC_B64) ||
      !MI.getOperand(1).isReg() || MI.getOperand(1).getReg() != Mask)
    return false;
  const MachineInstr *Def = MI.getPrevNode();
  while (Def && !AMDGPU::writesExec(*Def) && !Def->modifiesRegister(Mask, TRI))
    Def = Def->getPrevNode();
  return Def && Def->isCompare() && SIInstrInfo::isVALU(*Def) &&
         !AMDGPU::writesExec(*Def) && Def->definesRegister(Mask, TRI);
}

bool AMDGPU::copiesExecToItself(MachineInstr &Write,
                                SmallPtrSetImpl<MachineInstr *> &Defs) {
  const SIRegisterInfo *TRI =
      Write.getMF()->getSubtarget<GCNSubtarget>().getRegisterInfo();
  const Register Exec = TRI->getExec();
  if (!isMoveTo(Write, Exec) || !Write.getOperand(1).isReg())
    return false;
  const Register Mask = Write.getOperand(1).getReg();

  // What has to hold of the mask. With an empty exec, both will do.
  enum Demand { EqualsExec = 1, IsZero = 2 };
  SmallSetVector<std::pair<MachineBasicBlock *, unsigned>, 8> AtEnd;
  SmallVector<MachineInstr *, 4> Found;
  unsigned Budget = SearchLimit;
  auto HoldsAbove = [&](MachineBasicBlock &MBB,
                        MachineBasicBlock::reverse_iterator From,
                        unsigned AnyOf) {
    for (MachineInstr &MI : instructionsWithoutDebug(From, MBB.rend())) {
      if (MI.modifiesRegister(Mask, TRI)) {
        Found.push_back(&MI);
        if (!isMoveTo(MI, Mask))
          return false;
        const MachineOperand &Source = MI.getOperand(1);
        return Source.isImm() ? (AnyOf & IsZero) && Source.getImm() == 0
                              : (AnyOf & EqualsExec) && Source.isReg() &&
                                    Source.getReg() == Exec;
      }
      if (writesExec(MI)) {
        if ((AnyOf & EqualsExec) && makesExecEqual(MI, Mask, TRI))
          return true;
        AnyOf &= IsZero;
      }
      if (!AnyOf || --Budget == 0)
        return false;
    }
    for (MachineBasicBlock *Pred : MBB.predecessors())
      AtEnd.insert({Pred, isSkip(*Pred, MBB) ? EqualsExec | IsZero : AnyOf});
    return !MBB.pred_empty();
  };

  if (!HoldsAbove(*Write.getParent(),
                  std::next(MachineBasicBlock::reverse_iterator(Write)),
                  EqualsExec))
    return false;
  for (unsigned I = 0; I != AtEnd.size(); ++I) {
    auto [MBB, AnyOf] = AtEnd[I];
    if (!HoldsAbove(*MBB, MBB->rbegin(), AnyOf))
      return false;
  }
  Defs.insert(Found.begin(), Found.end());
  return true;
}
