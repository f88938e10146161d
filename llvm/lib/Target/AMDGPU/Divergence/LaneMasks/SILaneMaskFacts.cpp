//===- SILaneMaskFacts.cpp - What is known about a lane mask --------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SILaneMaskFacts.h"
#include "GCNSubtarget.h"
#include "MCTargetDesc/AMDGPUMCTargetDesc.h"
#include <queue>

using namespace llvm;
using namespace llvm::AMDGPU;

static const ExecScope *getCommonScope(const ExecScope *A, const ExecScope *B) {
  if (!A || !B)
    return nullptr;
  if (A->Depth > B->Depth)
    std::swap(A, B);
  while (!A->contains(B))
    A = A->Parent;
  return A;
}

bool LaneMaskFacts::Fact::operator==(const Fact &Other) const {
  return MayBeSet == Other.MayBeSet && MayBeClear == Other.MayBeClear &&
         IsWhole == Other.IsWhole && Bound == Other.Bound;
}

LaneMaskFacts::Fact LaneMaskFacts::either(Fact A, Fact B) {
  return {A.MayBeSet || B.MayBeSet, A.MayBeClear || B.MayBeClear,
          A.IsWhole && B.IsWhole,
          !A.MayBeSet   ? B.Bound
          : !B.MayBeSet ? A.Bound
                        : getCommonScope(A.Bound, B.Bound)};
}

LaneMaskFacts::Fact LaneMaskFacts::negate(Fact A) {
  return {A.MayBeClear, A.MayBeSet, A.IsWhole, nullptr};
}

LaneMaskFacts::Fact LaneMaskFacts::intersect(Fact A, Fact B) {
  if (!A.MayBeSet || !B.MayBeSet)
    return {false, A.MayBeClear || B.MayBeClear, true, nullptr};
  bool TakeB = !A.Bound || (B.Bound && A.Bound->contains(B.Bound));
  return {true, A.MayBeClear || B.MayBeClear, A.IsWhole && B.IsWhole,
          TakeB ? B.Bound : A.Bound};
}

LaneMaskFacts::Fact LaneMaskFacts::unite(Fact A, Fact B) {
  Fact Result = either(A, B);
  Result.MayBeClear = A.MayBeClear && B.MayBeClear;
  return Result;
}

bool LaneMaskFacts::isMask(Register Reg) const {
  const SIRegisterInfo &TRI = TII.getRegisterInfo();
  const TargetRegisterClass *RC =
      Reg.isVirtual() ? MRI.getRegClassOrNull(Reg) : nullptr;
  return RC && (RC == &AMDGPU::VReg_1RegClass ||
                (SIRegisterInfo::isSGPRClass(RC) &&
                 TRI.getRegSizeInBits(*RC) ==
                     TRI.getRegSizeInBits(*TRI.getBoolRC())));
}

Register LaneMaskFacts::skipCopies(Register Reg) const {
  while (Reg.isVirtual()) {
    const MachineInstr *Def = MRI.getUniqueVRegDef(Reg);
    if (!Def || !Def->isFullCopy() || !isMask(Def->getOperand(1).getReg()) ||
        Def->getOperand(1).isUndef())
      break;
    Reg = Def->getOperand(1).getReg();
  }
  return Reg;
}

MachineInstr *LaneMaskFacts::getDef(const MachineOperand &MO) const {
  if (!MO.isReg() || MO.getSubReg() || !isMask(MO.getReg()))
    return nullptr;
  return MRI.getUniqueVRegDef(skipCopies(MO.getReg()));
}

LaneMaskFacts::Fact LaneMaskFacts::get(const MachineOperand &MO) const {
  if (MO.isImm() && (MO.getImm() == 0 || MO.getImm() == -1))
    return {MO.getImm() != 0, MO.getImm() == 0, true, nullptr};
  if (!MO.isReg() || MO.getSubReg() || MO.isUndef())
    return {};
  const ExecScope *Scope = Scopes.getScope(*MO.getParent()->getParent());
  if (MO.getReg() == Ops.Exec && Scope->Fidelity != ExecFidelity::None)
    return {true, true, false, Scope};
  return Facts.lookup(MO.getReg());
}

/// Return the fact for the first result of \p MI, if it can have one.
std::optional<LaneMaskFacts::Fact>
LaneMaskFacts::evaluate(const MachineInstr &MI) const {
  if (!MI.getNumExplicitDefs() || !MI.getOperand(0).isReg() ||
      !isMask(MI.getOperand(0).getReg()))
    return std::nullopt;
  const ExecScope *Scope = Scopes.getScope(*MI.getParent());
  unsigned Opcode = MI.getOpcode();

  if (MI.isPHI()) {
    if (MRI.getRegClass(MI.getOperand(0).getReg()) == &AMDGPU::VReg_1RegClass)
      return std::nullopt;
    Fact Result = {false, false, true, nullptr};
    for (unsigned I = 1, E = MI.getNumOperands(); I != E; I += 2)
      Result = either(Result, get(MI.getOperand(I)));
    // The scopes inside this one may have been run again since, with other
    // lanes. So may the loop that starts here.
    if (Scope->Header == MI.getParent())
      Scope = Scope->Parent;
    Result.Bound = getCommonScope(Result.Bound, Scope);
    return Result;
  }
  if (MI.isCompare() && SIInstrInfo::isVALU(MI) &&
      Scope->Fidelity != ExecFidelity::None)
    return Fact{true, true, false, Scope};
  if (MI.isCopy() || Opcode == Ops.Mov)
    return get(MI.getOperand(1));
  if (Opcode == Ops.Not)
    return negate(get(MI.getOperand(1)));
  if (Opcode != Ops.CSelect && !Ops.isBinary(Opcode))
    return std::nullopt;

  Fact A = get(MI.getOperand(1)), B = get(MI.getOperand(2));
  if (Opcode == Ops.CSelect)
    return either(A, B);
  if (Opcode == Ops.Xor)
    return unite(intersect(A, negate(B)), intersect(B, negate(A)));
  if (Opcode == Ops.AndN2 || Opcode == Ops.OrN2)
    B = negate(B);
  bool IsAnd = Opcode == Ops.And || Opcode == Ops.AndN2 || Opcode == Ops.Nand;
  Fact Result = IsAnd ? intersect(A, B) : unite(A, B);
  return Opcode == Ops.Nand || Opcode == Ops.Nor ? negate(Result) : Result;
}

LaneMaskFacts::LaneMaskFacts(const MachineFunction &MF,
                             const ExecScopes &Scopes)
    : Ops(MF), MRI(MF.getRegInfo()),
      TII(*MF.getSubtarget<GCNSubtarget>().getInstrInfo()), Scopes(Scopes) {
  SmallVector<const MachineInstr *> Instrs;
  DenseMap<const MachineInstr *, unsigned> Numbers;
  for (const MachineBasicBlock *MBB : Scopes.blocks()) {
    for (const MachineInstr &MI : *MBB) {
      if (!evaluate(MI))
        continue;
      Numbers[&MI] = Instrs.size();
      Instrs.push_back(&MI);
      Facts[MI.getOperand(0).getReg()] = {false, false, true, nullptr};
    }
  }

  // Start from the best, and weaken each fact until all agree.
  std::priority_queue<unsigned, std::vector<unsigned>, std::greater<>> Queue;
  BitVector Queued(Instrs.size(), true);
  for (unsigned Number : seq(Instrs.size()))
    Queue.push(Number);
  while (!Queue.empty()) {
    const MachineInstr &MI = *Instrs[Queue.top()];
    Queued.reset(Queue.top());
    Queue.pop();
    Register Reg = MI.getOperand(0).getReg();
    Fact New = either(Facts[Reg], *evaluate(MI));
    if (std::exchange(Facts[Reg], New) == New)
      continue;
    for (const MachineInstr &User : MRI.use_nodbg_instructions(Reg)) {
      auto Found = Numbers.find(&User);
      if (Found != Numbers.end() && !Queued.test(Found->second)) {
        Queued.set(Found->second);
        Queue.push(Found->second);
      }
    }
  }
}

std::optional<bool> LaneMaskFacts::getConstant(const MachineOperand &MO) const {
  Fact F = get(MO);
  return F.MayBeSet != F.MayBeClear ? std::optional(F.MayBeSet) : std::nullopt;
}

bool LaneMaskFacts::isWhole(const MachineOperand &MO) const {
  return get(MO).IsWhole;
}

bool LaneMaskFacts::isConfinedTo(Register Reg,
                                 const MachineBasicBlock &MBB) const {
  Fact F = Facts.lookup(Reg);
  return !F.MayBeSet || (F.Bound && Scopes.getScope(MBB)->contains(F.Bound));
}

bool LaneMaskFacts::isSubsetOfExec(const MachineOperand &MO) const {
  const MachineBasicBlock &MBB = *MO.getParent()->getParent();
  return hasScopeExec(MBB) && MO.isReg() && !MO.getSubReg() &&
         isConfinedTo(MO.getReg(), MBB);
}
