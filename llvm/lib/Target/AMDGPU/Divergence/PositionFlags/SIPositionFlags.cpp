//===- SIPositionFlags.cpp - Exec code at the ends of a block -------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SIPositionFlags.h"
#include "Divergence/Exec/AMDGPUExecUse.h"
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

/// Return true if \p MI spills or reloads something that belongs to the wave.
static bool isWaveSpill(const MachineInstr &MI) {
  return SIInstrInfo::isSGPRSpill(MI) ||
         SIInstrInfo::isWWMRegSpillOpcode(MI.getOpcode());
}

/// Return true if \p MI does the same whichever lanes are enabled. An implicit
/// use of exec does not tell: the scalar spills have one too.
static bool actsOnWave(const MachineInstr &MI) {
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
  if (Reg && getTRI(MI).isSGPRReg(MI.getMF()->getRegInfo(), Reg))
    return false;
  return MI.isInitiator() || isUnflaggedPrologue(MI);
}

static const char *verifyInitiator(const MachineInstr &MI) {
  if (!actsOnWave(MI))
    return "The initiator flag is set on per-lane vector work";

  auto Rest =
      make_range(std::next(MI.getIterator()), MI.getParent()->instr_end());
  auto Next = find_if(Rest, [](const MachineInstr &Other) {
    return !Other.isTransparentToInitiators();
  });
  bool IsLast = Next == Rest.end() || !Next->isInitiator();
  if (IsLast && !AMDGPU::writesExec(MI))
    return "The last initiator does not write exec";
  return nullptr;
}

static bool isMaskOperation(const MachineInstr &MI) {
  switch (MI.getOpcode()) {
  case AMDGPU::S_AND_B32:
  case AMDGPU::S_AND_B64:
  case AMDGPU::S_AND_SAVEEXEC_B32:
  case AMDGPU::S_AND_SAVEEXEC_B64:
  case AMDGPU::S_ANDN2_B32:
  case AMDGPU::S_ANDN2_B64:
  case AMDGPU::S_MOV_B32:
  case AMDGPU::S_MOV_B64:
  case AMDGPU::S_OR_B32:
  case AMDGPU::S_OR_B64:
  case AMDGPU::S_XOR_B32:
  case AMDGPU::S_XOR_B64:
    return true;
  default:
    return false;
  }
}

static const char *verifyTerminator(const MachineInstr &MI) {
  if (!isMaskOperation(MI))
    return "The terminator flag is set on something other than a scalar mask "
           "operation";

  // Its result could only be spilled between the terminators. The copies that
  // follow a control flow pseudo are moved up when the pseudo is lowered.
  const MachineOperand &Result = MI.getOperand(0);
  const MachineInstr &First = *MI.getParent()->getFirstTerminator();
  if (Result.isReg() && Result.getReg().isVirtual() && &First != &MI &&
      First.getFlag(MachineInstr::Terminator) && AMDGPU::writesExec(First))
    return "The terminator flag is set on the definition of a virtual register "
           "after the exec write";
  return nullptr;
}

const char *AMDGPU::verifyPositionFlags(const MachineInstr &MI) {
  // Bundles are judged by their members, and the flags on a transparent
  // instruction by the target-independent rules.
  if (MI.isBundle() || MI.isTransparentToInitiators())
    return nullptr;
  if (MI.getFlag(MachineInstr::Initiator))
    return verifyInitiator(MI);
  if (MI.getFlag(MachineInstr::Terminator))
    return verifyTerminator(MI);
  return nullptr;
}
