//===- SIOptimizeLaneMasks.cpp - Simplify lane masks in SSA ---------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
/// \file
/// Removes the mask operations that SILaneMaskFacts.h shows to be needless. A
/// register that remains has the same value as before, in every bit.
///
/// This runs after the passes that move code, as they may move a compare to
/// where exec differs if all its uses AND it with exec.
//
//===----------------------------------------------------------------------===//

#include "SIOptimizeLaneMasks.h"
#include "Divergence/Exec/SIExecQueries.h"
#include "Divergence/LaneMasks/SIMaskOptimizer.h"
#include "llvm/CodeGen/MachineFunctionPass.h"

using namespace llvm;
using namespace llvm::AMDGPU;

#define DEBUG_TYPE "si-optimize-lane-masks"

/// Return true if \p Def ran in all lanes that are active at \p User. No lane
/// comes back that a kill or the switch to exact mode has taken.
bool MaskOptimizer::coversLanesOf(const MachineInstr &Def,
                                  const MachineInstr &User) const {
  return Facts.runsInWholeScope(*Def.getParent()) &&
         Scopes.getScope(*Def.getParent())
             ->contains(Scopes.getScope(*User.getParent()));
}

/// Return the mask that \p MO is the negation of.
const MachineOperand *MaskOptimizer::matchNot(const MachineOperand &MO) const {
  const MachineInstr *Def = Facts.getDef(MO);
  if (!Def)
    return nullptr;
  if (Def->getOpcode() == Ops.Not && Facts.getDef(Def->getOperand(1)))
    return &Def->getOperand(1);
  if (Def->getOpcode() == Ops.Xor)
    for (unsigned I : {1, 2})
      if (Facts.getConstant(Def->getOperand(3 - I)) == true &&
          Facts.getDef(Def->getOperand(I)))
        return &Def->getOperand(I);
  return nullptr;
}

/// The same, but only for the active lanes. SelectionDAG negates the condition
/// of a branch by way of a VGPR.
const MachineOperand *
MaskOptimizer::matchActiveNot(const MachineOperand &MO) const {
  const MachineInstr *Cmp = Facts.getDef(MO);
  if (!Cmp || Cmp->getOpcode() != AMDGPU::V_CMP_NE_U32_e64)
    return matchNot(MO);

  auto Is = [](const MachineOperand &Op, int64_t Imm) {
    return Op.isImm() && Op.getImm() == Imm;
  };
  const MachineOperand *Number = &Cmp->getOperand(1);
  const MachineOperand *One = &Cmp->getOperand(2);
  if (Number->isImm())
    std::swap(Number, One);
  if (!Is(*One, 1) || !Number->isReg() || Number->getSubReg() ||
      !Number->getReg().isVirtual())
    return nullptr;
  const MachineInstr *Select = MRI.getUniqueVRegDef(Number->getReg());
  if (!Select || Select->getOpcode() != AMDGPU::V_CNDMASK_B32_e64 ||
      TII.hasAnyModifiersSet(*Select) ||
      !Is(*TII.getNamedOperand(*Select, OpName::src0), 0) ||
      !Is(*TII.getNamedOperand(*Select, OpName::src1), 1) ||
      !coversLanesOf(*Select, *Cmp) || !coversLanesOf(*Cmp, *MO.getParent()))
    return nullptr;
  const MachineOperand *Mask = TII.getNamedOperand(*Select, OpName::src2);
  return Facts.getDef(*Mask) ? Mask : nullptr;
}

void MaskOptimizer::setSource(MachineOperand &MO, const MachineOperand &From) {
  if (MO.isReg())
    MaybeDead.push_back(MO.getReg());
  if (From.isImm()) {
    MO.ChangeToImmediate(From.getImm());
    return;
  }
  MO.ChangeToRegister(From.getReg(), /*isDef=*/false);
  MO.setSubReg(From.getSubReg());
  MO.setIsUndef(From.isUndef());
  if (From.getReg().isVirtual())
    MRI.clearKillFlags(From.getReg());
}

void MaskOptimizer::rewrite(MachineInstr &MI, unsigned Opcode, MachineOperand A,
                            MachineOperand B) {
  MI.setDesc(TII.get(Opcode));
  setSource(MI.getOperand(1), A);
  setSource(MI.getOperand(2), B);
}

void MaskOptimizer::makeCopy(MachineInstr &MI, MachineOperand From) {
  rewrite(MI, From.isImm() ? Ops.Mov : unsigned(AMDGPU::COPY), From, From);
  while (MI.getNumOperands() > 2)
    MI.removeOperand(2);
}

/// Use the opcodes that negate an operand or their result.
bool MaskOptimizer::foldNegations(MachineInstr &MI) {
  unsigned Opcode = MI.getOpcode();
  if (Opcode == Ops.Xor && MI.getOperand(0).getReg().isVirtual()) {
    const MachineOperand *Negated = matchNot(MI.getOperand(0));
    const MachineInstr *Def = Negated ? Facts.getDef(*Negated) : nullptr;
    if (!Def || !MRI.hasOneNonDBGUse(Negated->getReg()) ||
        Def->getParent() != MI.getParent() ||
        Def->getOperand(0).getReg() != Negated->getReg() ||
        !Ops.isBinary(Def->getOpcode()) ||
        !all_of(Def->explicit_uses(), [&](const MachineOperand &MO) {
          return isExec(MO) ? Facts.hasScopeExec(*MI.getParent())
                            : Facts.getDef(MO) != nullptr;
        }))
      return false;
    const MachineOperand &A = Def->getOperand(1), &B = Def->getOperand(2);
    unsigned Inner = Def->getOpcode();
    if (Inner == Ops.And || Inner == Ops.Or)
      rewrite(MI, Inner == Ops.And ? Ops.Nand : Ops.Nor, A, B);
    else if (Inner == Ops.AndN2 || Inner == Ops.OrN2)
      rewrite(MI, Inner == Ops.AndN2 ? Ops.OrN2 : Ops.AndN2, B, A);
    return MI.getOpcode() != Opcode;
  }

  if (Opcode == Ops.AndN2 && MI.getOperand(2).isReg() &&
      Facts.getConstant(MI.getOperand(1)) == true) {
    rewrite(MI, Ops.Xor, MI.getOperand(2), MachineOperand::CreateImm(-1));
    return true;
  }

  bool IsAnd = Opcode == Ops.And || Opcode == Ops.AndN2;
  bool NegatesSecond = Opcode == Ops.AndN2 || Opcode == Ops.OrN2;
  if (!IsAnd && !NegatesSecond && Opcode != Ops.Or)
    return false;
  for (unsigned I : {2, 1}) {
    const MachineOperand &MO = MI.getOperand(I), &Other = MI.getOperand(3 - I);
    if (!Other.isReg())
      return false;
    bool OnlyActive = IsAnd && isExec(Other) && (I == 2 || !NegatesSecond);
    const MachineOperand *X = OnlyActive ? matchActiveNot(MO) : matchNot(MO);
    if (!X)
      continue;
    if (!NegatesSecond)
      rewrite(MI, IsAnd ? Ops.AndN2 : Ops.OrN2, Other, *X);
    else if (I == 2)
      rewrite(MI, IsAnd ? Ops.And : Ops.Or, Other, *X);
    else
      rewrite(MI, IsAnd ? Ops.Nor : Ops.Nand, *X, Other);
    return true;
  }
  return false;
}

/// Replace an operation whose result is a constant or one of its operands.
bool MaskOptimizer::foldIdentities(MachineInstr &MI) {
  unsigned Opcode = MI.getOpcode();
  auto Become = [&](const MachineOperand &From) {
    if ((!From.isReg() && !From.isImm()) || isSCCLiveAfter(MI))
      return false;
    makeCopy(MI, From);
    return true;
  };
  // SIPreEmitPeephole knows a branch on a constant by its AND with exec.
  if (any_of(MI.explicit_uses(),
             [&](auto &MO) { return Facts.getConstant(MO); }) &&
      findVCCBranch(MI))
    return false;
  if (std::optional<bool> Constant = Facts.getConstant(MI.getOperand(0)))
    return Become(MachineOperand::CreateImm(*Constant ? -1 : 0));

  const MachineInstr *First = Facts.getDef(MI.getOperand(1));
  if ((Opcode == Ops.And || Opcode == Ops.Or) && First &&
      First->getNumExplicitDefs() == 1 &&
      First == Facts.getDef(MI.getOperand(2)))
    return Become(MI.getOperand(1));

  for (unsigned I : {1, 2}) {
    const MachineOperand &MO = MI.getOperand(I), &Other = MI.getOperand(3 - I);
    std::optional<bool> Constant = Facts.getConstant(Other);
    bool InOther = isExec(Other) && Facts.isSubsetOfExec(MO);
    if (Opcode == Ops.And && isExec(Other) && isBranchOnScalars(MI, MO))
      return Become(MO);
    if ((Opcode == Ops.And && (Constant == true || InOther)) ||
        ((Opcode == Ops.Or || Opcode == Ops.Xor) && Constant == false) ||
        (Opcode == Ops.AndN2 && I == 1 && Constant == false))
      return Become(MO);
    if (Opcode == Ops.Or && InOther)
      return Become(Other);
    if (Opcode == Ops.AndN2 && I == 1 && InOther)
      return Become(MachineOperand::CreateImm(0));
  }
  return false;
}

/// Only the active lanes of \p Cond are read, so it need not be masked.
bool MaskOptimizer::skipMasking(MachineOperand &Cond) {
  const MachineInstr *Def = Facts.getDef(Cond);
  if (!Def || Def->getOpcode() != Ops.And ||
      !coversLanesOf(*Def, *Cond.getParent()))
    return false;
  for (unsigned I : {1, 2}) {
    if (isExec(Def->getOperand(3 - I)) && Facts.getDef(Def->getOperand(I))) {
      setSource(Cond, Def->getOperand(I));
      return true;
    }
  }
  return false;
}

bool MaskOptimizer::simplify(MachineInstr &MI) {
  switch (MI.getOpcode()) {
  case AMDGPU::SI_IF:
    return skipMasking(MI.getOperand(1));
  case AMDGPU::SI_LOOP: {
    bool Changed = skipMasking(MI.getOperand(0));
    return continueWithMask(MI) || Changed;
  }
  case AMDGPU::S_CMP_LG_U32:
  case AMDGPU::S_CMP_LG_U64:
    return reuseSCC(MI);
  default:
    break;
  }
  if (!Ops.isBinary(MI.getOpcode()) || MI.getNumOperands() != 4 ||
      MI.isTerminator() || isExec(MI.getOperand(0)))
    return false;
  bool Changed = false;
  while (foldNegations(MI))
    Changed = true;
  return foldIdentities(MI) || testOnScalarUnit(MI) || Changed;
}

void MaskOptimizer::eraseDeadCode() {
  while (!MaybeDead.empty()) {
    Register Reg = MaybeDead.pop_back_val();
    MachineInstr *MI = Reg.isVirtual() && MRI.use_nodbg_empty(Reg)
                           ? MRI.getUniqueVRegDef(Reg)
                           : nullptr;
    bool SawStore = false;
    if (!MI || MI->getNumExplicitDefs() != 1 ||
        (!MI->isPHI() && !MI->isSafeToMove(nullptr, SawStore)) ||
        any_of(MI->implicit_operands(), [&](const MachineOperand &MO) {
          return MO.isReg() && MO.isDef() &&
                 (MO.getReg() != AMDGPU::SCC || isSCCLiveAfter(*MI));
        }))
      continue;
    for (const MachineOperand &MO : MI->all_uses())
      MaybeDead.push_back(MO.getReg());
    MachineInstr *Cmp =
        MI->getOpcode() == Ops.CSelect ? findScalarCompare(*MI) : nullptr;
    MRI.markUsesInDebugValueAsUndef(Reg);
    MI->eraseFromParent();
    if (Cmp && !isSCCLiveAfter(*Cmp)) {
      for (const MachineOperand &MO : Cmp->all_uses())
        MaybeDead.push_back(MO.getReg());
      Cmp->eraseFromParent();
    }
  }
}

bool MaskOptimizer::run() {
  bool Changed = false;
  for (const ExecScope &S : Scopes.scopes())
    if (S.Header)
      Changed |= saveExecBeforeLoop(S);

  for (MachineBasicBlock *MBB : Scopes.blocks()) {
    // Simplifying an instruction may erase the branch and the copy to vcc.
    SmallVector<MachineInstr *> Instrs;
    for (MachineInstr &MI : *MBB)
      if (SIInstrInfo::isSOP2(MI) || SIInstrInfo::isSOPC(MI) ||
          MI.getOpcode() == AMDGPU::SI_IF || MI.getOpcode() == AMDGPU::SI_LOOP)
        Instrs.push_back(&MI);
    for (MachineInstr *MI : Instrs)
      Changed |= simplify(*MI);
  }
  if (Changed)
    eraseDeadCode();
  return Changed;
}

namespace {

class SIOptimizeLaneMasks : public MachineFunctionPass {
public:
  static char ID;

  SIOptimizeLaneMasks() : MachineFunctionPass(ID) {}

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.setPreservesCFG();
    MachineFunctionPass::getAnalysisUsage(AU);
  }

  MachineFunctionProperties getRequiredProperties() const override {
    return MachineFunctionProperties().set(
        MachineFunctionProperties::Property::IsSSA);
  }

  bool runOnMachineFunction(MachineFunction &MF) override {
    if (skipFunction(MF.getFunction()) || MF.size() == 1)
      return false;
    std::unique_ptr<ExecScopes> Scopes = ExecScopes::compute(MF);
    return Scopes && MaskOptimizer(MF, *Scopes).run();
  }
};

} // namespace

char SIOptimizeLaneMasks::ID = 0;
char &llvm::SIOptimizeLaneMasksID = SIOptimizeLaneMasks::ID;

INITIALIZE_PASS(SIOptimizeLaneMasks, DEBUG_TYPE, "SI optimize lane masks",
                false, false)
