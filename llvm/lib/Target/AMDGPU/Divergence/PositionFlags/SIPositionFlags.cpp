//===- SIPositionFlags.cpp - Exec code at the ends of a block -------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SIPositionFlags.h"
#include "Divergence/Exec/AMDGPUExecUse.h"
#include "Divergence/Exec/SIExecQueries.h"
#include "GCNSubtarget.h"
#include "MCTargetDesc/AMDGPUMCTargetDesc.h"

using namespace llvm;
/// Return true if \p MI spills or reloads something that belongs to the wave.
static bool isWaveSpill(const MachineInstr &MI) {
  return SIInstrInfo::isSGPRSpill(MI) ||
         SIInstrInfo::isWWMRegSpillOpcode(MI.getOpcode());
}

bool AMDGPU::actsOnWave(const MachineInstr &MI) {
  return !AMDGPU::getExecUse(MI).has(AMDGPU::ExecUse::PerLane) &&
         !(SIInstrInfo::isSMRD(MI) && MI.mayStore());
}

void AMDGPU::markInitiators(MachineInstr &ExecWrite) {
  auto Run = make_filter_range(
      make_range(ExecWrite.getParent()->instr_begin(),
                 std::next(ExecWrite.getIterator())),
      [](const MachineInstr &MI) { return !MI.isTransparentToInitiators(); });
  if (!all_of(Run, actsOnWave))
    return;
  for (MachineInstr &MI : Run)
    MI.setFlag(MachineInstr::Initiator);
}

void AMDGPU::trimInitiators(MachineBasicBlock &MBB) {
  for (MachineInstr &MI :
       reverse(make_range(MBB.begin(), MBB.getInitiatorsEnd()))) {
    if (writesExec(MI))
      break;
    MI.clearFlag(MachineInstr::Initiator);
  }
}

/// The prologue of a block that has no initiators. SI_END_CF is not one yet,
/// and MIR files need not carry the flag.
static bool isUnflaggedPrologue(const MachineInstr &MI) {
  MachineBasicBlock::const_instr_iterator I = MI.getIterator();
  if (isWaveSpill(MI)) {
    auto End = MI.getParent()->instr_end();
    I = std::find_if_not(I, End, isWaveSpill);
    if (I == End || !AMDGPU::isExecRestore(*I))
      return false;
  }
  // In a strict mode, a reload would write lanes that are not the block's.
  return !I->isTerminator() && !I->isCopy() && AMDGPU::writesExec(*I) &&
         !AMDGPU::isKillPseudo(*I) &&
         I->getOpcode() != AMDGPU::ENTER_STRICT_WWM &&
         I->getOpcode() != AMDGPU::ENTER_STRICT_WQM;
}

bool AMDGPU::isBlockPrologue(const MachineInstr &MI, Register Reg) {
  // Scalar registers may be needed by the initiators, so their code goes above.
  const MachineFunction &MF = *MI.getMF();
  const SIRegisterInfo *TRI = MF.getSubtarget<GCNSubtarget>().getRegisterInfo();
  if (Reg && TRI->isSGPRReg(MF.getRegInfo(), Reg))
    return false;
  return MI.isInitiator() || isUnflaggedPrologue(MI);
}
