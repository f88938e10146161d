//===- SIKill.cpp - What a kill may and must do ---------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SIKill.h"
#include "Divergence/Exec/SIExecQueries.h"
#include "GCNSubtarget.h"
#include "MCTargetDesc/AMDGPUMCTargetDesc.h"
#include "llvm/ADT/DepthFirstIterator.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/CodeGen/LiveIntervals.h"
#include "llvm/CodeGen/MachinePostDominators.h"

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

DenseSet<const MachineBasicBlock *>
AMDGPU::findBlocksWithWaitingLanes(MachineFunction &MF) {
  auto BranchesOnExec = [](const MachineInstr &MI) {
    return MI.getOpcode() == AMDGPU::S_CBRANCH_EXECZ ||
           MI.getOpcode() == AMDGPU::S_CBRANCH_EXECNZ;
  };
  // They lie between a branch that parts lanes and the block where its ways
  // meet.
  DenseSet<const MachineBasicBlock *> Result;
  std::optional<MachinePostDominatorTree> PDT;
  for (MachineBasicBlock *MBB :
       ReversePostOrderTraversal<MachineFunction *>(&MF)) {
    if (Result.contains(MBB) || none_of(MBB->terminators(), BranchesOnExec))
      continue;
    if (!PDT)
      PDT.emplace(MF);
    const MachineBasicBlock *Join = PDT->getNode(MBB)->getIDom()->getBlock();
    df_iterator_default_set<const MachineBasicBlock *> Seen;
    Seen.insert(Join);
    for (const MachineBasicBlock *Succ : MBB->successors())
      for (const MachineBasicBlock *Inside : depth_first_ext(Succ, Seen))
        Result.insert(Inside);
    if (Join && any_of(Join->terminators(), isExecRestore))
      Result.insert(Join);
  }
  return Result;
}

bool AMDGPU::testsExecThroughSCC(const MachineInstr &MI) {
  const TargetRegisterInfo *TRI = MI.getMF()->getSubtarget().getRegisterInfo();
  const MachineInstr *Def = MI.getPrevNode();
  while (Def && !writesExec(*Def) && !Def->modifiesRegister(AMDGPU::SCC, TRI))
    Def = Def->getPrevNode();
  return Def && writesExec(*Def) &&
         is_contained({S_AND_B32, S_AND_B64, S_ANDN2_B32, S_ANDN2_B64},
                      Def->getOpcode());
}

void AMDGPU::pruneLiveMask(Register LiveMask, LiveIntervals &LIS,
                           MachineFunction &MF) {
  MachineRegisterInfo &MRI = MF.getRegInfo();
  LiveInterval &Interval = LIS.createAndComputeVirtRegInterval(LiveMask);
  for (MachineInstr &Def :
       make_early_inc_range(MRI.def_instructions(LiveMask))) {
    if (!Def.isCopy() || !Def.getOperand(0).isDead())
      continue;
    LIS.removeVRegDefAt(Interval, LIS.getInstructionIndex(Def).getRegSlot());
    LIS.RemoveMachineInstrFromMaps(Def);
    Def.eraseFromParent();
  }
  Interval.RenumberValues();
  SmallVector<LiveInterval *> Parts;
  if (Interval.empty())
    LIS.removeInterval(LiveMask);
  else
    LIS.splitSeparateComponents(Interval, Parts);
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
