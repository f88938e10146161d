//===- SIPseudoExpansion.cpp - Hold a pseudo to its operands --------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SIPseudoExpansion.h"
#include "GCNSubtarget.h"
#include "MCTargetDesc/AMDGPUMCTargetDesc.h"

using namespace llvm;

/// Return true if \p From or a later instruction of its block reads the SCC
/// that arrives there.
static bool isSCCRead(MachineInstr &From, const SIRegisterInfo &TRI) {
  for (MachineInstr &MI :
       make_range(From.getIterator(), From.getParent()->instr_end())) {
    if (const MachineOperand *Use =
            MI.findRegisterUseOperand(AMDGPU::SCC, &TRI))
      return !Use->isUndef();
    if (MI.definesRegister(AMDGPU::SCC, &TRI))
      break;
  }
  return false;
}

void AMDGPU::expandAsDeclared(MachineInstr &Pseudo,
                              function_ref<void()> Expand) {
  MachineBasicBlock &MBB = *Pseudo.getParent();
  MachineFunction &MF = *MBB.getParent();
  const SIInstrInfo &TII = *MF.getSubtarget<GCNSubtarget>().getInstrInfo();
  const SIRegisterInfo &TRI = TII.getRegisterInfo();

  // Nothing runs after a trap.
  if (Pseudo.getOpcode() == AMDGPU::SIMULATED_TRAP)
    return Expand();

  SmallVector<MCRegister, 3> Undeclared;
  for (MCRegister Reg : {AMDGPU::SCC, AMDGPU::VCC, AMDGPU::M0})
    if (!Pseudo.modifiesRegister(Reg, &TRI))
      Undeclared.push_back(Reg);
  MachineInstr *Before = Pseudo.getPrevNode(), *After = Pseudo.getNextNode();
  const DebugLoc DL = Pseudo.getDebugLoc();
  const unsigned FirstNewBlock = MF.getNumBlockIDs();

  Expand();

  // The new code lies between the two neighbors, in this block and in new ones.
  auto Begin = Before ? std::next(Before->getIterator()) : MBB.instr_begin();
  auto IsWritten = [&](MCRegister Reg) {
    auto Scan = [&](MachineBasicBlock &Block, auto It) {
      for (; It != Block.instr_end() && &*It != After; ++It)
        if (It->modifiesRegister(Reg, &TRI))
          return true;
      return false;
    };
    return Scan(MBB, Begin) ||
           any_of(seq(FirstNewBlock, MF.getNumBlockIDs()),
                  [&](unsigned Number) {
                    MachineBasicBlock *New = MF.getBlockNumbered(Number);
                    return New && Scan(*New, New->instr_begin());
                  });
  };

  for (MCRegister Reg : Undeclared) {
    if (Reg != AMDGPU::SCC || !MF.getRegInfo().isSSA()) {
      assert(!IsWritten(Reg) && "a pseudo writes what it does not declare");
      continue;
    }
    if (!After || !IsWritten(Reg) || !isSCCRead(*After, TRI))
      continue;
    Register Saved =
        MF.getRegInfo().createVirtualRegister(&AMDGPU::SReg_32RegClass);
    BuildMI(MBB, Begin, DL, TII.get(AMDGPU::S_CSELECT_B32), Saved)
        .addImm(1)
        .addImm(0);
    BuildMI(*After->getParent(), *After, DL, TII.get(AMDGPU::S_CMP_LG_U32))
        .addReg(Saved)
        .addImm(0);
  }
}
