//===- SIExactMode.cpp - Exact mode for one instruction -------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SIExactMode.h"
#include "GCNSubtarget.h"
#include "MCTargetDesc/AMDGPUMCTargetDesc.h"
#include "llvm/CodeGen/LiveIntervals.h"
#include "llvm/CodeGen/MachineDominators.h"
#include "llvm/CodeGen/MachineFrameInfo.h"
#include "llvm/CodeGen/MachineFunctionPass.h"
#include "llvm/CodeGen/MachineLoopInfo.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;

bool AMDGPU::mayMoveVGPRs(const MachineFunction &MF, const LiveIntervals &LIS) {
  if (MF.getTarget().getOptLevel() == CodeGenOptLevel::None ||
      MF.getFrameInfo().hasCalls())
    return true;

  const GCNSubtarget &ST = MF.getSubtarget<GCNSubtarget>();
  const MachineRegisterInfo &MRI = MF.getRegInfo();
  SmallVector<std::pair<SlotIndex, int>> Changes;
  for (unsigned I = 0, E = MRI.getNumVirtRegs(); I != E; ++I) {
    Register Reg = Register::index2VirtReg(I);
    if (!LIS.hasInterval(Reg) ||
        !SIRegisterInfo::hasVGPRs(MRI.getRegClass(Reg)))
      continue;
    int Size = divideCeil(ST.getRegisterInfo()->getRegSizeInBits(Reg, MRI), 32);
    for (const LiveRange::Segment &S : LIS.getInterval(Reg))
      Changes.append({{S.start, Size}, {S.end, -Size}});
  }
  sort(Changes);

  // The other half is a margin for spill lanes, and for the gaps between
  // tuples.
  int Spare = ST.getMaxNumVGPRs(MF) / 2;
  return any_of(Changes, [&](auto &C) { return (Spare -= C.second) < 0; });
}

void AMDGPU::setExactMasks(MachineInstr &MI, Register Exact, Register WQM) {
  MachineInstrBuilder(*MI.getMF(), MI)
      .addDef(AMDGPU::EXEC, RegState::Implicit)
      .addUse(Exact, RegState::Implicit)
      .addUse(WQM, RegState::Implicit);
}

/// Return the index of the first operand that setExactMasks added to \p MI.
static std::optional<unsigned> findExactMasks(const MachineInstr &MI) {
  const MCInstrDesc &Desc = MI.getDesc();
  if (Desc.isVariadic() || !isTargetSpecificOpcode(MI.getOpcode()) ||
      SIInstrInfo::isSALU(MI))
    return std::nullopt;
  auto IsMask = [](const MachineOperand &MO) {
    return MO.isReg() && MO.isUse() &&
           (AMDGPU::SReg_32RegClass.contains(MO.getReg()) ||
            AMDGPU::SReg_64RegClass.contains(MO.getReg()));
  };
  unsigned I = Desc.getNumOperands() + Desc.implicit_defs().size() +
               Desc.implicit_uses().size();
  for (; I + 2 < MI.getNumOperands(); ++I) {
    const MachineOperand &MO = MI.getOperand(I);
    if (MO.isReg() && MO.isDef() && MO.getReg() == AMDGPU::EXEC &&
        IsMask(MI.getOperand(I + 1)) && IsMask(MI.getOperand(I + 2)))
      return I;
  }
  return std::nullopt;
}

/// If only helper lanes are here, the living ones may yet be killed, and then
/// the early exit makes the done export.
static void skipIfExecIsEmpty(MachineInstr &Export, const SIInstrInfo &TII) {
  MachineBasicBlock &Head = *Export.getParent();
  MachineBasicBlock *Tail = Head.splitAt(Export);
  Head.splitAt(*Export.getPrevNode());
  BuildMI(&Head, Export.getDebugLoc(), TII.get(AMDGPU::S_CBRANCH_EXECZ))
      .addMBB(Tail);
  Head.addSuccessor(Tail);
}

namespace {

class SILowerExactMode : public MachineFunctionPass {
public:
  static char ID;

  SILowerExactMode() : MachineFunctionPass(ID) {}

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.addPreserved<MachineDominatorTreeWrapperPass>();
    AU.addPreserved<MachineLoopInfoWrapperPass>();
    MachineFunctionPass::getAnalysisUsage(AU);
  }

  bool runOnMachineFunction(MachineFunction &MF) override;
};

} // namespace

bool SILowerExactMode::runOnMachineFunction(MachineFunction &MF) {
  const GCNSubtarget &ST = MF.getSubtarget<GCNSubtarget>();
  const SIInstrInfo &TII = *ST.getInstrInfo();
  SmallVector<MachineInstr *> Exports;
  bool Changed = false;
  for (MachineBasicBlock &MBB : MF) {
    for (MachineInstr &MI : make_early_inc_range(MBB)) {
      std::optional<unsigned> First = findExactMasks(MI);
      if (!First)
        continue;
      auto SetExec = [&](MachineBasicBlock::iterator Where, unsigned Mask) {
        BuildMI(MBB, Where, MI.getDebugLoc(),
                TII.get(ST.isWave32() ? AMDGPU::S_MOV_B32 : AMDGPU::S_MOV_B64),
                ST.getRegisterInfo()->getExec())
            .addReg(MI.getOperand(Mask).getReg());
      };
      SetExec(MI, *First + 1);
      SetExec(std::next(MI.getIterator()), *First + 2);
      for (unsigned I = 0; I != 3; ++I)
        MI.removeOperand(*First);
      if (MI.getOpcode() == AMDGPU::EXP_DONE && !MBB.isEntryBlock())
        Exports.push_back(&MI);
      Changed = true;
    }
  }
  if (Exports.empty())
    return Changed;

  for (MachineInstr *Export : Exports)
    skipIfExecIsEmpty(*Export, TII);
  if (auto *MDT = getAnalysisIfAvailable<MachineDominatorTreeWrapperPass>()) {
    MDT->getDomTree().calculate(MF);
    if (auto *MLI = getAnalysisIfAvailable<MachineLoopInfoWrapperPass>())
      MLI->getLI().calculate(MDT->getDomTree());
  }
  return true;
}

char SILowerExactMode::ID = 0;
char &llvm::SILowerExactModeID = SILowerExactMode::ID;

INITIALIZE_PASS(SILowerExactMode, "si-lower-exact-mode", "SI lower exact mode",
                false, false)
