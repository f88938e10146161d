//===- SIKill.cpp - What a kill may and must do ---------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SIKill.h"
#include "Divergence/PositionFlags/SIPositionFlags.h"
#include "GCNSubtarget.h"
#include "MCTargetDesc/AMDGPUMCTargetDesc.h"
#include "llvm/ADT/DepthFirstIterator.h"

using namespace llvm;

void AMDGPU::declareKillClobbers(MachineInstr &Kill) {
  MachineFunction &MF = *Kill.getMF();
  const TargetRegisterInfo *TRI = MF.getSubtarget().getRegisterInfo();
  if (Kill.definesRegister(AMDGPU::SCC, TRI))
    return;
  MachineInstrBuilder(MF, Kill)
      .addDef(AMDGPU::EXEC, RegState::Implicit)
      .addDef(AMDGPU::SCC, RegState::Implicit | RegState::Dead);
}

bool AMDGPU::isComparedUnderSameExec(Register Mask, const MachineInstr &User) {
  const MachineInstr *Def =
      Mask.isVirtual() ? User.getMF()->getRegInfo().getUniqueVRegDef(Mask)
                       : nullptr;
  return Def && Def->isCompare() && SIInstrInfo::isVALU(*Def) &&
         runUnderSameExec(*Def, User);
}

DenseSet<const MachineBasicBlock *>
AMDGPU::findBlocksWithWaitingLanes(const MachineFunction &MF) {
  auto BranchesOnExec = [](const MachineInstr &MI) {
    return MI.getOpcode() == AMDGPU::S_CBRANCH_EXECZ ||
           MI.getOpcode() == AMDGPU::S_CBRANCH_EXECNZ;
  };
  // They lie after a branch that parts lanes, and before a restore.
  df_iterator_default_set<const MachineBasicBlock *> After, Before;
  DenseSet<const MachineBasicBlock *> Between;
  for (const MachineBasicBlock &MBB : MF)
    if (any_of(MBB.terminators(), BranchesOnExec))
      for (const MachineBasicBlock *Succ : MBB.successors())
        for (const MachineBasicBlock *Later : depth_first_ext(Succ, After))
          Between.insert(Later);

  DenseSet<const MachineBasicBlock *> Result;
  for (const MachineBasicBlock &MBB : MF)
    if (any_of(MBB, isExecRestore))
      for (const MachineBasicBlock *Pred : MBB.predecessors())
        for (const auto *Earlier : inverse_depth_first_ext(Pred, Before))
          if (Between.contains(Earlier))
            Result.insert(Earlier);
  return Result;
}

std::optional<unsigned> AMDGPU::getNullExportTarget(const MachineFunction &MF) {
  const Function &F = MF.getFunction();
  const GCNSubtarget &ST = MF.getSubtarget<GCNSubtarget>();
  if (F.getCallingConv() != CallingConv::AMDGPU_PS)
    return std::nullopt;

  // From GFX10 on, the hardware waits only for what it was told to expect.
  bool Color = getHasColorExport(F);
  if (isGFX10Plus(ST) && !Color && !getHasDepthExport(F))
    return std::nullopt;
  if (ST.hasNullExportTarget())
    return Exp::ET_NULL;
  return Color ? Exp::ET_MRT0 : Exp::ET_MRTZ;
}
