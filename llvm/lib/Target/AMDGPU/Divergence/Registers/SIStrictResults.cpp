//===- SIStrictResults.cpp - Results of strict modes ----------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SIStrictResults.h"
#include "Divergence/Exec/SIDivergentFlow.h"
#include "Divergence/Exec/SIExecQueries.h"
#include "GCNSubtarget.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/CodeGen/LiveIntervals.h"
#include "llvm/CodeGen/MachineDominators.h"
#include "llvm/CodeGen/MachinePostDominators.h"

using namespace llvm;

#define DEBUG_TYPE "si-wqm"

namespace {

class StrictResults {
public:
  StrictResults(MachineFunction &MF, ArrayRef<MachineBasicBlock *> Joins,
                LiveIntervals &LIS)
      : MRI(MF.getRegInfo()),
        TII(*MF.getSubtarget<GCNSubtarget>().getInstrInfo()), LIS(LIS),
        Joins(Joins), DT(MF), PDT(MF) {
    Cycles.compute(MF);
  }

  bool overwritesWaitingLanes(const MachineOperand &Def) const;
  void separate(MachineOperand &Def,
                function_ref<void(MachineInstr &, MachineInstr &)> Added);
  void bypassCopies();

private:
  const MachineInstr *findWriter(const MachineOperand &Use) const;
  void recomputeIntervals();

  MachineRegisterInfo &MRI;
  const SIInstrInfo &TII;
  LiveIntervals &LIS;
  ArrayRef<MachineBasicBlock *> Joins;
  MachineDominatorTree DT;
  MachinePostDominatorTree PDT;
  MachineCycleInfo Cycles;
  SmallPtrSet<const MachineInstr *, 8> CopiesBack;
  SmallSetVector<Register, 8> Changed;
};

} // namespace

bool StrictResults::overwritesWaitingLanes(const MachineOperand &Def) const {
  if (!Def.getReg().isVirtual() ||
      !TII.getRegisterInfo().isVectorRegister(MRI, Def.getReg()))
    return false;
  const MachineBasicBlock *MBB = Def.getParent()->getParent();
  const LiveInterval &Interval = LIS.getInterval(Def.getReg());
  return any_of(Joins, [&](const MachineBasicBlock *Join) {
    return Join != MBB && LIS.isLiveInToMBB(Interval, Join) &&
           PDT.dominates(Join, MBB) &&
           (!DT.dominates(MBB, Join) ||
            AMDGPU::findDivergentCycleLeft(Cycles, *MBB, *Join));
  });
}

void StrictResults::separate(
    MachineOperand &Def,
    function_ref<void(MachineInstr &, MachineInstr &)> Added) {
  MachineInstr &MI = *Def.getParent();
  LLVM_DEBUG(dbgs() << "Waiting lanes share the result of " << MI);
  const Register Shared = Def.getReg();
  const unsigned SubReg = Def.getSubReg();
  const Register Own = MRI.createVirtualRegister(
      TII.getRegisterInfo().getRegClassForOperandReg(MRI, Def));
  auto BuildCopy = [&](MachineBasicBlock::iterator Before) {
    auto Copy = BuildMI(*MI.getParent(), Before, MI.getDebugLoc(),
                        TII.get(TargetOpcode::COPY));
    LIS.InsertMachineInstrInMaps(*Copy);
    Added(*Copy, MI);
    return Copy;
  };
  auto Rename = [&](MachineOperand &MO) {
    MO.setReg(Own);
    MO.setSubReg(0);
  };

  if (Def.isTied()) {
    MachineOperand &In =
        MI.getOperand(MI.findTiedOperandIdx(Def.getOperandNo()));
    if (!In.isUndef())
      BuildCopy(MI).addDef(Own).addReg(Shared, 0, SubReg);
    Rename(In);
  }
  CopiesBack.insert(BuildCopy(std::next(MI.getIterator()))
                        .addDef(Shared, getUndefRegState(Def.isUndef()), SubReg)
                        .addReg(Own));
  Rename(Def);
  Def.setIsUndef(false);
  Def.setIsDead(false);
  Changed.insert(Shared);
  Changed.insert(Own);
}

/// Return the one instruction that wrote all that \p Use reads, if there is
/// one.
const MachineInstr *StrictResults::findWriter(const MachineOperand &Use) const {
  const LiveInterval &Interval = LIS.getInterval(Use.getReg());
  SlotIndex At = LIS.getInstructionIndex(*Use.getParent());
  SmallSetVector<const MachineInstr *, 2> Writers;
  auto Add = [&](const LiveRange &Range) {
    const VNInfo *Value = Range.Query(At).valueIn();
    Writers.insert(Value && !Value->isPHIDef()
                       ? LIS.getInstructionFromIndex(Value->def)
                       : nullptr);
  };
  if (!Interval.hasSubRanges())
    Add(Interval);
  LaneBitmask Read =
      TII.getRegisterInfo().getSubRegIndexLaneMask(Use.getSubReg());
  for (const LiveInterval::SubRange &Range : Interval.subranges())
    if ((Range.LaneMask & Read).any())
      Add(Range);
  return Writers.size() == 1 ? Writers.front() : nullptr;
}

void StrictResults::recomputeIntervals() {
  for (Register Reg : Changed) {
    if (LIS.hasInterval(Reg))
      LIS.removeInterval(Reg);
    LIS.createAndComputeVirtRegInterval(Reg);
  }
}

/// Only the new registers have values in the lanes that the mode adds.
void StrictResults::bypassCopies() {
  recomputeIntervals();
  SmallVector<std::pair<MachineOperand *, Register>> Bypasses;
  for (Register Reg : Changed)
    for (MachineOperand &Use : MRI.use_nodbg_operands(Reg))
      if (const MachineInstr *Copy = findWriter(Use);
          CopiesBack.contains(Copy) && !Use.isTied() &&
          Use.getSubReg() == Copy->getOperand(0).getSubReg() &&
          !AMDGPU::findDivergentCycleLeft(Cycles, *Copy->getParent(),
                                          *Use.getParent()->getParent()))
        Bypasses.emplace_back(&Use, Copy->getOperand(1).getReg());
  for (auto [Use, Own] : Bypasses) {
    Use->setReg(Own);
    Use->setSubReg(0);
  }

  recomputeIntervals();
  for (Register Reg : Changed) {
    MRI.clearKillFlags(Reg);
    SmallVector<LiveInterval *> Parts;
    LIS.splitSeparateComponents(LIS.getInterval(Reg), Parts);
  }
}

void AMDGPU::separateStrictResults(
    ArrayRef<MachineInstr *> Strict, LiveIntervals &LIS,
    function_ref<void(MachineInstr &, MachineInstr &)> Added) {
  if (Strict.empty())
    return;
  MachineFunction &MF = *Strict.front()->getMF();
  SmallVector<MachineBasicBlock *> Joins;
  for (MachineBasicBlock &MBB : drop_begin(MF))
    if (any_of(MBB, isExecRestore))
      Joins.push_back(&MBB);
  if (Joins.empty())
    return;

  StrictResults Results(MF, Joins, LIS);
  SmallVector<MachineOperand *> Shared;
  for (MachineInstr *MI : Strict)
    if (!MI->isImplicitDef())
      for (MachineOperand &Def : MI->defs())
        if (Results.overwritesWaitingLanes(Def))
          Shared.push_back(&Def);
  for (MachineOperand *Def : Shared)
    Results.separate(*Def, Added);
  Results.bypassCopies();
}
