//===- SIExactMode.cpp - Exact mode for one instruction -------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SIExactMode.h"
#include "Divergence/Exec/SIExecEmitter.h"
#include "GCNSubtarget.h"
#include "MCTargetDesc/AMDGPUMCTargetDesc.h"
#include "llvm/CodeGen/MachineDominators.h"
#include "llvm/CodeGen/MachineFunctionPass.h"
#include "llvm/CodeGen/MachineLoopInfo.h"

using namespace llvm;

void AMDGPU::setExactMasks(MachineInstr &MI, Register Exact, Register WQM) {
  MachineInstrBuilder(*MI.getMF(), MI)
      .addDef(AMDGPU::EXEC, RegState::Implicit)
      .addUse(Exact, RegState::Implicit)
      .addUse(WQM, RegState::Implicit);
}

// A hint: code that has lost it is still right.
constexpr auto MaySwap = MachineInstr::TAsmComments;

void AMDGPU::allowSwapWithExactMode(MachineInstr &MI) {
  MI.setAsmPrinterFlag(MaySwap);
}

/// Spare the helper lanes the samples just above \p Switch.
static bool hoistAboveSamples(MachineInstr &Switch) {
  MachineBasicBlock &MBB = *Switch.getParent();
  const TargetRegisterInfo *TRI =
      MBB.getParent()->getSubtarget().getRegisterInfo();
  MachineInstr *Top = nullptr;
  for (MachineInstr &MI : instructionsWithoutDebug(
           std::next(Switch.getReverseIterator()), MBB.instr_rend())) {
    if (SIInstrInfo::isImage(MI) && MI.getAsmPrinterFlag(MaySwap)) {
      Top = &MI;
      continue;
    }
    auto Conflicts = [&](const MachineOperand &MO) {
      return MO.isReg() && (MI.modifiesRegister(MO.getReg(), TRI) ||
                            MI.readsRegister(MO.getReg(), TRI));
    };
    if ((!SIInstrInfo::isSALU(MI) && !MI.isKill()) || MI.isCall() ||
        any_of(Switch.operands(), Conflicts))
      break;
  }
  if (!Top)
    return false;
  Switch.clearFlag(MachineInstr::Terminator);
  Switch.moveBefore(Top);
  return true;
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

/// \p Enter writes a mask to exec that nothing else reads. If the mask and the
/// copy \p WQM of exec are made just above, one instruction does all three.
static void fuseWithMasks(MachineInstr &Enter, Register WQM,
                          const GCNSubtarget &ST) {
  MachineBasicBlock &MBB = *Enter.getParent();
  auto Above = instructionsWithoutDebug(std::next(Enter.getReverseIterator()),
                                        MBB.instr_rend());
  if (!hasNItemsOrMore(Above, 2))
    return;
  MachineInstr &And = *Above.begin();
  MachineInstr &Copy = *std::next(Above.begin());
  auto Names = [](const MachineInstr &MI, Register Dst, Register Src) {
    return MI.getOperand(0).getReg() == Dst && MI.getOperand(1).isReg() &&
           MI.getOperand(1).getReg() == Src;
  };
  Register Exec = Enter.getOperand(0).getReg();
  bool IsWave32 = ST.isWave32();
  if (!Copy.isCopy() || !Names(Copy, WQM, Exec) ||
      And.getOpcode() != (IsWave32 ? AMDGPU::S_AND_B32 : AMDGPU::S_AND_B64) ||
      !Names(And, Enter.getOperand(1).getReg(), Exec))
    return;
  AMDGPU::ExecEmitter(Enter).saveAndKeepOnly(WQM, And.getOperand(2));
  for (MachineInstr *MI : {&Copy, &And, &Enter})
    MI->eraseFromParent();
}

/// Build the exec writes for the exact instructions of \p MBB, and add those to
/// \p Lowered. Neighbors share a pair if only scalar code lies between them.
static void lowerBlock(MachineBasicBlock &MBB,
                       SmallVectorImpl<MachineInstr *> &Lowered) {
  const MachineFunction &MF = *MBB.getParent();
  const GCNSubtarget &ST = MF.getSubtarget<GCNSubtarget>();
  const SIInstrInfo &TII = *ST.getInstrInfo();
  const SIRegisterInfo *TRI = ST.getRegisterInfo();
  MachineInstr *Enter = nullptr, *Leave = nullptr;
  auto GetMask = [](MachineInstr *Write) {
    return Write->getOperand(1).getReg();
  };
  for (MachineInstr &MI : make_early_inc_range(MBB)) {
    std::optional<unsigned> First = findExactMasks(MI);
    if (!First) {
      if (Enter && (TII.mayReadEXEC(MF.getRegInfo(), MI) ||
                    any_of(ArrayRef<Register>{TRI->getExec(), GetMask(Enter),
                                              GetMask(Leave)},
                           [&](Register Reg) {
                             return MI.modifiesRegister(Reg, TRI) ||
                                    MI.readsRegister(Reg, TRI);
                           })))
        Enter = nullptr;
      continue;
    }

    Register Exact = MI.getOperand(*First + 1).getReg();
    Register WQM = MI.getOperand(*First + 2).getReg();
    bool IsLastUse = MI.getOperand(*First + 1).isKill();
    for (unsigned I = 0; I != 3; ++I)
      MI.removeOperand(*First);
    auto SetExec = [&](MachineBasicBlock::iterator Where, Register Mask) {
      return &AMDGPU::ExecEmitter(MBB, Where, MI.getDebugLoc()).set(Mask);
    };
    if (Enter && GetMask(Enter) == Exact && GetMask(Leave) == WQM)
      Leave->eraseFromParent();
    else
      Enter = SetExec(MI, Exact);
    Leave = SetExec(std::next(MI.getIterator()), WQM);
    if (IsLastUse)
      fuseWithMasks(*std::exchange(Enter, nullptr), WQM, ST);
    Lowered.push_back(&MI);
  }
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
  SmallVector<MachineInstr *> Lowered;
  bool Changed = false;
  for (MachineBasicBlock &MBB : MF) {
    lowerBlock(MBB, Lowered);
    for (MachineInstr &MI : make_early_inc_range(MBB))
      if (SIInstrInfo::isSALU(MI) && MI.getAsmPrinterFlag(MaySwap))
        Changed |= hoistAboveSamples(MI);
  }

  SmallVector<MachineInstr *> Exports;
  copy_if(Lowered, std::back_inserter(Exports), [](const MachineInstr *MI) {
    return MI->getOpcode() == AMDGPU::EXP_DONE &&
           !MI->getParent()->isEntryBlock();
  });
  if (Exports.empty())
    return Changed || !Lowered.empty();

  for (MachineInstr *Export : Exports)
    skipIfExecIsEmpty(*Export, *MF.getSubtarget<GCNSubtarget>().getInstrInfo());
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
