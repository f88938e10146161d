//===- SIScalarConditions.cpp - Test uniform booleans with SCC ------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
/// \file
/// A uniform boolean that crosses blocks is a lane mask, and is tested by an
/// AND with exec. Where all its bits are known to be equal, SCC is set from the
/// compare that made it, or from the mask itself.
//
//===----------------------------------------------------------------------===//

#include "Divergence/Exec/SIExecQueries.h"
#include "Divergence/LaneMasks/SIMaskOptimizer.h"

using namespace llvm;
using namespace llvm::AMDGPU;

/// Return the scalar compare that \p Select turns into a mask, if it can be
/// done again elsewhere.
MachineInstr *MaskOptimizer::findScalarCompare(MachineInstr &Select) const {
  for (MachineInstr *MI = Select.getPrevNode(); MI; MI = MI->getPrevNode()) {
    if (!MI->modifiesRegister(AMDGPU::SCC, &TRI))
      continue;
    bool IsPlain = SIInstrInfo::isSOPC(*MI) && !MI->hasUnmodeledSideEffects() &&
                   MI->getNumOperands() == 3 &&
                   all_of(MI->explicit_operands(), [](MachineOperand &MO) {
                     return !MO.isReg() || MO.getReg().isVirtual();
                   });
    return IsPlain ? MI : nullptr;
  }
  return nullptr;
}

/// Return the instruction that sets \p VCC for \p Branch, and for it alone.
static MachineInstr *findVCCWrite(MachineInstr &Branch, Register VCC,
                                  const SIRegisterInfo &TRI) {
  MachineInstr *MI = Branch.getPrevNode();
  for (; MI && !MI->modifiesRegister(VCC, &TRI); MI = MI->getPrevNode())
    if (MI->readsRegister(VCC, &TRI))
      return nullptr;
  return MI;
}

/// Return the branch that tests the result of \p MI in vcc, if there is one.
MachineInstr *MaskOptimizer::findVCCBranch(MachineInstr &MI) const {
  MachineBasicBlock &MBB = *MI.getParent();
  MachineBasicBlock::iterator Branch = MBB.getFirstTerminator();
  if (Branch == MBB.end() ||
      (Branch->getOpcode() != AMDGPU::S_CBRANCH_VCCNZ &&
       Branch->getOpcode() != AMDGPU::S_CBRANCH_VCCZ) ||
      any_of(MBB.successors(), [](const MachineBasicBlock *Succ) {
        return !Succ->livein_empty();
      }))
    return nullptr;
  const MachineInstr *Write = findVCCWrite(*Branch, Ops.VCC, TRI);
  if (Write && Write != &MI && Write->isCopy())
    Write = Facts.getDef(Write->getOperand(1));
  return Write == &MI ? &*Branch : nullptr;
}

/// Return true if a branch alone reads \p And, and \p Mask is a vector compare
/// of scalars. Lanes that were lost since then have the same answer as the
/// rest.
bool MaskOptimizer::isBranchOnScalars(MachineInstr &And,
                                      const MachineOperand &Mask) const {
  const MachineInstr *Cmp = Facts.getDef(Mask);
  Register Dst = And.getOperand(0).getReg();
  return Cmp && Cmp->isCompare() && SIInstrInfo::isVALU(*Cmp) &&
         all_of(Cmp->explicit_uses(),
                [&](const MachineOperand &MO) {
                  return !MO.isReg() || TRI.isSGPRReg(MRI, MO.getReg());
                }) &&
         Cmp->getParent() == And.getParent() &&
         Facts.runsInWholeScope(*And.getParent()) &&
         (Dst.isPhysical() || MRI.hasOneNonDBGUse(Dst)) && findVCCBranch(And);
}

/// Ahead of \p MI, set SCC to the value of the whole mask \p Mask.
void MaskOptimizer::setSCCFrom(MachineInstr &MI, const MachineOperand &Mask,
                               bool &Negated, bool MayNegate) {
  MachineBasicBlock &MBB = *MI.getParent();
  MachineInstr *Def = Facts.getDef(Mask);
  MachineInstr *Again = nullptr;
  if (MayNegate || !Negated) {
    if (Def->getOpcode() == Ops.CSelect &&
        Facts.getConstant(Def->getOperand(1)) == true &&
        Facts.getConstant(Def->getOperand(2)) == false)
      Again = findScalarCompare(*Def);
    else if (Ops.isBinary(Def->getOpcode()) && Def->getParent() == &MBB &&
             !Def->readsRegister(Ops.Exec, &TRI))
      Again = Def;
  }
  // Do not keep two registers live across blocks in place of one.
  if (Again && Again->getParent() != &MBB &&
      count_if(Again->explicit_uses(),
               [](const MachineOperand &MO) { return MO.isReg(); }) > 1)
    Again = nullptr;

  if (!Again) {
    bool Is32 = ST.isWave32();
    unsigned Equal = Is32 ? AMDGPU::S_CMP_EQ_U32 : AMDGPU::S_CMP_EQ_U64;
    unsigned Unequal = Is32 ? AMDGPU::S_CMP_LG_U32 : AMDGPU::S_CMP_LG_U64;
    MRI.clearKillFlags(Mask.getReg());
    BuildMI(MBB, MI, MI.getDebugLoc(),
            TII.get(std::exchange(Negated, false) ? Equal : Unequal))
        .addReg(Mask.getReg())
        .addImm(0);
    return;
  }

  MachineInstr &Clone = TII.duplicate(MBB, MI, *Again);
  for (MachineOperand &MO : Clone.explicit_operands()) {
    if (MO.isReg() && MO.isDef())
      MO.setReg(MRI.cloneVirtualRegister(MO.getReg()));
    else if (MO.isReg())
      MRI.clearKillFlags(MO.getReg());
  }
  Clone.findRegisterDefOperand(AMDGPU::SCC, &TRI)->setIsDead(false);
}

/// \p MI ANDs a mask with exec to see if any lane has it. If all bits of the
/// mask are equal, the scalar unit can tell without exec or vcc. The two differ
/// only if exec is empty, and then the guards allow for either way of a branch.
bool MaskOptimizer::testOnScalarUnit(MachineInstr &MI) {
  bool Negated = MI.getOpcode() == Ops.AndN2;
  if (!Negated && MI.getOpcode() != Ops.And)
    return false;
  unsigned Index = isExec(MI.getOperand(1)) ? 2 : 1;
  const MachineOperand &Mask = MI.getOperand(Index);
  if (!isExec(MI.getOperand(3 - Index)) || (Negated && Index != 2) ||
      !Facts.getDef(Mask) || !Facts.isWhole(Mask) || Facts.getConstant(Mask) ||
      !Facts.runsInWholeScope(*MI.getParent()) ||
      !(ST.isWave32() || ST.hasScalarCompareEq64()))
    return false;

  Register Dst = MI.getOperand(0).getReg();
  MaybeDead.push_back(Mask.getReg());
  if (Dst.isVirtual() && MRI.use_nodbg_empty(Dst)) {
    if (!isSCCLiveAfter(MI))
      return false;
    MRI.markUsesInDebugValueAsUndef(Dst);
    setSCCFrom(MI, Mask, Negated, /*MayNegate=*/false);
    MI.eraseFromParent();
    return true;
  }

  // Otherwise only a branch may read the result, through vcc.
  MachineInstr *Branch = findVCCBranch(MI);
  if (!Branch || isSCCLiveAfter(MI))
    return false;
  MachineBasicBlock &MBB = *MI.getParent();
  MachineInstr *SetVCC = findVCCWrite(*Branch, Ops.VCC, TRI);

  setSCCFrom(*Branch, Mask, Negated, /*MayNegate=*/true);
  bool IfSet = (Branch->getOpcode() == AMDGPU::S_CBRANCH_VCCNZ) != Negated;
  BuildMI(MBB, Branch, Branch->getDebugLoc(),
          TII.get(IfSet ? AMDGPU::S_CBRANCH_SCC1 : AMDGPU::S_CBRANCH_SCC0))
      .add(Branch->getOperand(0));
  Branch->eraseFromParent();
  if (SetVCC != &MI)
    MaybeDead.push_back(SetVCC->getOperand(1).getReg());
  SetVCC->eraseFromParent();
  return true;
}

/// \p Cmp tests if a mask has any bit. The operation that made the mask says
/// the same in SCC, once it is moved here.
bool MaskOptimizer::reuseSCC(MachineInstr &Cmp) {
  const MachineOperand &Mask = Cmp.getOperand(0);
  MachineInstr *Def = Facts.getDef(Mask);
  if (!Def || Facts.getConstant(Cmp.getOperand(1)) != false ||
      Def->getParent() != Cmp.getParent() || !Ops.isBinary(Def->getOpcode()) ||
      Def->getOperand(0).getReg() != Mask.getReg() ||
      Def->getNumOperands() != 4 || isSCCLiveAfter(*Def) ||
      any_of(Def->all_uses(),
             [](MachineOperand &MO) { return MO.getReg().isPhysical(); }))
    return false;

  auto Between = make_range(std::next(Def->getIterator()), Cmp.getIterator());
  if (any_of(Between, [&](MachineInstr &MI) {
        return MI.modifiesRegister(AMDGPU::SCC, &TRI);
      })) {
    if (any_of(Between, [&](MachineInstr &MI) {
          return !MI.isDebugInstr() && MI.readsVirtualRegister(Mask.getReg());
        }))
      return false;
    for (MachineInstr &MI : Between)
      if (MI.isDebugValue() && MI.hasDebugOperandForReg(Mask.getReg()))
        MI.setDebugValueUndef();
    Def->moveBefore(&Cmp);
    for (const MachineOperand &MO : Def->all_uses())
      MRI.clearKillFlags(MO.getReg());
  }
  Def->getOperand(3).setIsDead(false);
  Cmp.eraseFromParent();
  return true;
}
