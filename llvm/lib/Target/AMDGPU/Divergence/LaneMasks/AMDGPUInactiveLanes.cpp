//===- AMDGPUInactiveLanes.cpp - Leave inactive lanes alone ---------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "AMDGPUInactiveLanes.h"
#include "Divergence/Exec/AMDGPUEmptyExec.h"
#include "Divergence/Exec/SIExecQueries.h"
#include "GCNSubtarget.h"
#include "MCTargetDesc/AMDGPUMCTargetDesc.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

using namespace llvm;

bool AMDGPU::leaveInactiveLanesOutOfVotes(Function &F, unsigned WaveSize) {
  bool Changed = false;
  for (Instruction &I : instructions(F)) {
    // All active lanes agree on a constant.
    if (getCalledIntrinsic(&I) != Intrinsic::amdgcn_wqm_vote ||
        isa<Constant>(I.getOperand(0)))
      continue;
    IRBuilder<> B(&I);
    Type *MaskTy = B.getIntNTy(WaveSize);
    Value *Active =
        B.CreateIntrinsic(Intrinsic::amdgcn_ballot, MaskTy, I.getOperand(0));
    I.setOperand(
        0, B.CreateIntrinsic(Intrinsic::amdgcn_inverse_ballot, MaskTy, Active));
    Changed = true;
  }
  return Changed;
}

/// Return true if the result of \p Write is part of a whole-wave value, which
/// has a VGPR of its own.
static bool feedsWholeWaveValue(const MachineInstr &Write) {
  const MachineRegisterInfo &MRI = Write.getMF()->getRegInfo();
  SmallSetVector<const MachineInstr *, 16> Users;
  Users.insert(&Write);
  for (unsigned Next = 0; Next != Users.size(); ++Next) {
    const MachineInstr &MI = *Users[Next];
    if (MI.getOpcode() == AMDGPU::STRICT_WWM)
      return true;
    if (AMDGPU::getExecUse(MI).has(AMDGPU::ExecUse::WidensExec))
      continue;
    for (const MachineOperand &Def : MI.all_defs())
      if (Def.getReg().isVirtual())
        for (const MachineInstr &User :
             MRI.use_nodbg_instructions(Def.getReg()))
          Users.insert(&User);
  }
  return false;
}

/// Return true if \p Write takes its lane from a mask of lanes that are active
/// there, as a loop over those lanes does.
static bool namesActiveLane(const MachineInstr &Write) {
  const MachineRegisterInfo &MRI = Write.getMF()->getRegInfo();
  const TargetRegisterInfo *TRI = MRI.getTargetRegisterInfo();
  const MachineBasicBlock &MBB = *Write.getParent();
  auto GetSource = [&](const MachineOperand &MO) -> const MachineInstr * {
    const MachineInstr *Def = nullptr;
    if (MO.isReg() && MO.getReg() == AMDGPU::M0)
      for (Def = Write.getPrevNode();
           Def && !Def->modifiesRegister(AMDGPU::M0, TRI);)
        Def = Def->getPrevNode();
    else if (MO.isReg() && MO.getReg().isVirtual())
      Def = MRI.getVRegDef(MO.getReg());
    while (Def && Def->isFullCopy() && Def->getOperand(1).getReg().isVirtual())
      Def = MRI.getVRegDef(Def->getOperand(1).getReg());
    return Def;
  };
  auto Is = [](const MachineInstr *MI, unsigned Opcode32, unsigned Opcode64) {
    return MI && (MI->getOpcode() == Opcode32 || MI->getOpcode() == Opcode64);
  };

  const MachineInstr *First = GetSource(Write.getOperand(2));
  if (!Is(First, AMDGPU::S_FF1_I32_B32, AMDGPU::S_FF1_I32_B64))
    return false;
  const MachineInstr *Phi = GetSource(First->getOperand(1));
  if (!Phi || !Phi->isPHI() || Phi->getParent() != &MBB ||
      any_of(MBB, AMDGPU::writesExec))
    return false;
  for (unsigned I = 1; I != Phi->getNumOperands(); I += 2) {
    const MachineInstr *Mask = GetSource(Phi->getOperand(I));
    const MachineBasicBlock *From = Phi->getOperand(I + 1).getMBB();
    bool IsWithinExec =
        From == &MBB ? (Is(Mask, AMDGPU::S_ANDN2_B32, AMDGPU::S_ANDN2_B64) ||
                        Is(Mask, AMDGPU::S_AND_B32, AMDGPU::S_AND_B64)) &&
                           GetSource(Mask->getOperand(1)) == Phi
                     : Mask && Mask->isCopy() && Mask->getParent() == From &&
                           Mask->readsRegister(AMDGPU::EXEC, TRI) &&
                           AMDGPU::runUnderSameExec(*Mask, From->back()) &&
                           !AMDGPU::writesExec(From->back());
    if (!IsWithinExec)
      return false;
  }
  return true;
}

static void replaceBySelect(MachineInstr &Write) {
  MachineFunction &MF = *Write.getMF();
  MachineRegisterInfo &MRI = MF.getRegInfo();
  const GCNSubtarget &ST = MF.getSubtarget<GCNSubtarget>();
  auto Build = [&](unsigned Opcode, Register Result) {
    return BuildMI(*Write.getParent(), Write, Write.getDebugLoc(),
                   ST.getInstrInfo()->get(Opcode), Result);
  };

  // Unlike a shift, this leaves SCC alone.
  Register Lane =
      MRI.createVirtualRegister(ST.getRegisterInfo()->getWaveMaskRegClass());
  Register Value = MRI.createVirtualRegister(&AMDGPU::VGPR_32RegClass);
  Build(ST.isWave32() ? AMDGPU::S_BFM_B32 : AMDGPU::S_BFM_B64, Lane)
      .addImm(1)
      .add(Write.getOperand(2));
  Build(AMDGPU::V_MOV_B32_e32, Value).add(Write.getOperand(1));
  const MachineOperand &Old = Write.getOperand(3);
  Build(AMDGPU::V_CNDMASK_B32_e64, Write.getOperand(0).getReg())
      .addImm(0)
      .addReg(Old.getReg(), getUndefRegState(Old.isUndef()), Old.getSubReg())
      .addImm(0)
      .addReg(Value)
      .addReg(Lane);
  for (const MachineOperand &Use : Write.all_uses())
    if (Use.getReg().isVirtual())
      MRI.clearKillFlags(Use.getReg());
  Write.eraseFromParent();
}

bool AMDGPU::leaveInactiveLanesUnwritten(MachineFunction &MF) {
  SmallVector<MachineInstr *> Writes;
  bool LanesMayWait = !isEntryFunctionCC(MF.getFunction().getCallingConv());
  for (MachineBasicBlock &MBB : MF) {
    for (MachineInstr &MI : MBB) {
      LanesMayWait |=
          MI.isTerminator() && getExecUse(MI).has(ExecUse::Branches);
      if (MI.getOpcode() == AMDGPU::V_WRITELANE_B32)
        Writes.push_back(&MI);
    }
  }
  erase_if(Writes, [&](const MachineInstr *Write) {
    return !LanesMayWait || namesActiveLane(*Write) ||
           feedsWholeWaveValue(*Write);
  });
  for (MachineInstr *Write : Writes)
    replaceBySelect(*Write);
  return !Writes.empty();
}
