//===- SISpillLanes.cpp - VGPR lanes for spilled SGPRs --------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SISpillLanes.h"
#include "GCNSubtarget.h"
#include "MCTargetDesc/AMDGPUMCTargetDesc.h"
#include "SIMachineFunctionInfo.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/CodeGen/MachineFrameInfo.h"

using namespace llvm;

/// Return how many VGPRs the operands of \p MI take at most.
static unsigned countOperandVGPRs(const MachineInstr &MI,
                                  const SIRegisterInfo &TRI) {
  const MachineRegisterInfo &MRI = MI.getMF()->getRegInfo();
  SmallDenseSet<Register, 8> Seen;
  unsigned Count = 0;
  for (const MachineOperand &MO : MI.operands()) {
    // A physical register that is only clobbered is never taken for lanes.
    if (!MO.isReg() || !MO.getReg() ||
        (MO.getReg().isPhysical() && MO.isDef()) ||
        !Seen.insert(MO.getReg()).second)
      continue;
    const TargetRegisterClass *RC = TRI.getRegClassForReg(MRI, MO.getReg());
    if (RC && SIRegisterInfo::hasVGPRs(RC))
      Count += divideCeil(TRI.getRegSizeInBits(*RC), 32);
  }
  return Count;
}

/// Per-lane values keep what the widest instruction needs, and half the rest.
static unsigned countSpareVGPRs(const MachineFunction &MF) {
  const SIRegisterInfo &TRI =
      *MF.getSubtarget<GCNSubtarget>().getRegisterInfo();
  unsigned Budget = count_if(AMDGPU::VGPR_32RegClass, [&](MCPhysReg Reg) {
    return MF.getRegInfo().isAllocatable(Reg);
  });
  unsigned Widest = 0;
  for (const MachineBasicBlock &MBB : MF)
    for (const MachineInstr &MI : MBB.instrs())
      if (!MI.isDebugInstr())
        Widest = std::max(Widest, countOperandVGPRs(MI, TRI));
  return Budget > Widest ? (Budget - Widest) / 2 : 0;
}

void AMDGPU::assignSpillLanes(MachineFunction &MF,
                              ArrayRef<int> CalleeSavedSlots) {
  const GCNSubtarget &ST = MF.getSubtarget<GCNSubtarget>();
  const SIInstrInfo &TII = *ST.getInstrInfo();
  auto &Info = *MF.getInfo<SIMachineFunctionInfo>();
  auto CountLanes = [&](int Slot) -> int {
    return MF.getFrameInfo().getObjectSize(Slot) / 4;
  };

  MapVector<int, unsigned> Accesses;
  for (const MachineBasicBlock &MBB : MF)
    for (const MachineInstr &MI : MBB)
      if (SIInstrInfo::isSGPRSpill(MI))
        if (const auto *Addr = TII.getNamedOperand(MI, AMDGPU::OpName::addr))
          ++Accesses[Addr->getIndex()];

  // An unwinder must find the callee-saved registers, so they come first.
  int Spare = countSpareVGPRs(MF) * ST.getWavefrontSize();
  for (int Slot : CalleeSavedSlots)
    if (Accesses.erase(Slot) && Info.allocateSGPRSpillToVGPRLane(MF, Slot))
      Spare -= CountLanes(Slot);

  auto Slots = Accesses.takeVector();
  int Wanted = 0;
  for (int Slot : make_first_range(Slots))
    Wanted += CountLanes(Slot);
  if (Wanted > Spare)
    stable_sort(Slots, [](auto &A, auto &B) { return A.second > B.second; });

  for (int Slot : make_first_range(Slots))
    if (CountLanes(Slot) <= Spare && Info.allocateSGPRSpillToVGPRLane(MF, Slot))
      Spare -= CountLanes(Slot);
}
