//===- AMDGPUPhiBanks.cpp - Banks of phis at divergent joins --------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "AMDGPUPhiBanks.h"
#include "AMDGPURegisterBankInfo.h"
#include "Divergence/Exec/SIDivergentFlow.h"
#include "GCNSubtarget.h"
#include "MCTargetDesc/AMDGPUMCTargetDesc.h"
#include "llvm/CodeGen/GlobalISel/GenericMachineInstrs.h"
#include "llvm/CodeGen/GlobalISel/MachineIRBuilder.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

using namespace llvm;

static bool leavesDivergentCycle(const MachineInstr &Def,
                                 const MachineInstr &Phi,
                                 const MachineCycleInfo &CI) {
  return AMDGPU::findDivergentCycleLeft(CI, *Def.getParent(), *Phi.getParent());
}

bool AMDGPU::isDivergentByControl(const MachineInstr &Phi,
                                  const MachineCycleInfo &CI) {
  const MachineRegisterInfo &MRI = Phi.getMF()->getRegInfo();
  bool LanesWait = false, ValuesDiffer = false;
  const MachineInstr *First = nullptr;
  Register FirstReg;
  for (unsigned I = 1, E = Phi.getNumOperands(); I != E; I += 2) {
    bool Waits =
        lanesWaitOnEdge(*Phi.getOperand(I + 1).getMBB(), *Phi.getParent());
    LanesWait |= Waits;
    Register Reg = Phi.getOperand(I).getReg();
    const MachineInstr *Def = MRI.getVRegDef(Reg);
    // A scalar gets the value of the edge that the wave takes last. So undef is
    // harmless on an edge where lanes wait, but not on the others.
    if (Waits && Def->getOpcode() == TargetOpcode::G_IMPLICIT_DEF)
      continue;

    // The localizer gives each block its own copy of a constant.
    bool IsConstant = Def->getOpcode() == TargetOpcode::G_CONSTANT ||
                      Def->getOpcode() == TargetOpcode::G_FCONSTANT;
    if (!First) {
      First = Def;
      FirstReg = Reg;
    }
    if (IsConstant)
      ValuesDiffer |= !Def->isIdenticalTo(*First, MachineInstr::IgnoreVRegDefs);
    else
      ValuesDiffer |= Reg != FirstReg || leavesDivergentCycle(*Def, Phi, CI);
  }
  return LanesWait && ValuesDiffer;
}

/// Return the saved exec mask that \p MI reads, if any.
static Register getExecMaskInput(const MachineInstr &MI) {
  if (MI.getOpcode() == AMDGPU::SI_ELSE)
    return MI.getOperand(1).getReg();
  if (const auto *Intrin = dyn_cast<GIntrinsic>(&MI))
    if (Intrin->is(Intrinsic::amdgcn_end_cf) ||
        Intrin->is(Intrinsic::amdgcn_if_break))
      return MI.getOperand(MI.getNumExplicitOperands() - 1).getReg();
  return Register();
}

static SmallPtrSet<const MachineInstr *, 8>
findExecMaskPhis(const MachineFunction &MF) {
  SmallVector<Register, 8> Masks;
  for (const MachineBasicBlock &MBB : MF)
    for (const MachineInstr &MI : MBB)
      if (Register Mask = getExecMaskInput(MI))
        Masks.push_back(Mask);

  SmallPtrSet<const MachineInstr *, 8> Phis;
  while (!Masks.empty()) {
    const MachineInstr *Def =
        getDefIgnoringCopies(Masks.pop_back_val(), MF.getRegInfo());
    const auto *Phi = dyn_cast_or_null<GPhi>(Def);
    if (Phi && Phis.insert(Phi).second)
      for (unsigned I = 0, E = Phi->getNumIncomingValues(); I != E; ++I)
        Masks.push_back(Phi->getIncomingValue(I));
  }
  return Phis;
}

void AMDGPU::assignPhiBanks(MachineFunction &MF, const MachineCycleInfo &CI) {
  MachineRegisterInfo &MRI = MF.getRegInfo();
  const RegisterBankInfo &RBI = *MF.getSubtarget().getRegBankInfo();
  auto MaskPhis = findExecMaskPhis(MF);

  for (MachineBasicBlock &MBB : MF) {
    for (MachineInstr &Phi : MBB.phis()) {
      Register Dst = Phi.getOperand(0).getReg();
      if (!isa<GPhi>(Phi) || MRI.getRegClassOrRegBank(Dst))
        continue;
      if (MaskPhis.contains(&Phi))
        MRI.setRegBank(Dst, RBI.getRegBank(AMDGPU::SGPRRegBankID));
      else if (isDivergentByControl(Phi, CI))
        MRI.setRegBank(Dst, RBI.getRegBank(AMDGPU::VGPRRegBankID));
    }
  }
}

void AMDGPU::copyScalarsLeavingCycles(MachineFunction &MF,
                                      const MachineCycleInfo &CI) {
  MachineRegisterInfo &MRI = MF.getRegInfo();
  const GCNSubtarget &ST = MF.getSubtarget<GCNSubtarget>();
  auto BankOf = [&](Register Reg) {
    return ST.getRegBankInfo()->getRegBank(Reg, MRI, *ST.getRegisterInfo());
  };

  MachineIRBuilder B(MF);
  for (MachineBasicBlock &MBB : MF) {
    for (MachineInstr &Phi : MBB.phis()) {
      const RegisterBank *Bank = BankOf(Phi.getOperand(0).getReg());
      if (!isa<GPhi>(Phi) || Bank->getID() != AMDGPU::VGPRRegBankID)
        continue;

      for (MachineOperand &In : Phi.all_uses()) {
        MachineBasicBlock &Pred = getUseBlock(In);
        if (!lanesWaitOnEdge(Pred, MBB) ||
            BankOf(In.getReg())->getID() != AMDGPU::SGPRRegBankID ||
            !leavesDivergentCycle(*MRI.getVRegDef(In.getReg()), Phi, CI))
          continue;

        // The use of exec keeps the copy in the cycle.
        B.setInsertPt(Pred, Pred.getFirstTerminator());
        auto Copy = B.buildCopy(MRI.getType(In.getReg()), In.getReg());
        MRI.setRegBank(Copy.getReg(0), *Bank);
        Copy.addReg(AMDGPU::EXEC, RegState::Implicit);
        In.setReg(Copy.getReg(0));
      }
    }
  }
}

void AMDGPU::selectWidenedLaneMasks(MachineFunction &MF) {
  MachineRegisterInfo &MRI = MF.getRegInfo();
  const GCNSubtarget &ST = MF.getSubtarget<GCNSubtarget>();
  const RegisterBankInfo &RBI = *ST.getRegBankInfo();
  for (MachineBasicBlock &MBB : MF) {
    for (MachineInstr &MI : make_early_inc_range(MBB)) {
      if (MI.getOpcode() != TargetOpcode::G_ANYEXT)
        continue;
      Register Wide = MI.getOperand(0).getReg();
      Register Mask = MI.getOperand(1).getReg();
      if (RBI.getRegBank(Mask, MRI, *ST.getRegisterInfo()) !=
          &RBI.getRegBank(AMDGPU::VCCRegBankID))
        continue;

      MachineIRBuilder B(MI);
      auto Constant = [&](int Value) {
        Register Reg = B.buildConstant(MRI.getType(Wide), Value).getReg(0);
        MRI.setRegBank(Reg, RBI.getRegBank(AMDGPU::VGPRRegBankID));
        return Reg;
      };
      Register One = Constant(1);
      B.buildSelect(Wide, Mask, One, Constant(0));
      MI.eraseFromParent();
    }
  }
}
