//===- SIFuseExecWrites.cpp - Shorter writes of exec ----------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SIFuseExecWrites.h"
#include "Divergence/Exec/SIExecEmitter.h"
#include "Divergence/Exec/SIExecQueries.h"
#include "Divergence/PositionFlags/SIRedundantExecWrites.h"
#include "GCNSubtarget.h"
#include "MCTargetDesc/AMDGPUMCTargetDesc.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/ADT/SetVector.h"
#include <bitset>

using namespace llvm;
using namespace llvm::AMDGPU;

/// How far back to look for what a write of exec can take in.
static constexpr unsigned SearchLimit = 64;

namespace {

/// A bit for each SGPR and each half of vcc, by its encoding.
using ScalarSet = std::bitset<128>;

class ExecWriteFusion {
public:
  explicit ExecWriteFusion(MachineFunction &MF)
      : MF(MF), ST(MF.getSubtarget<GCNSubtarget>()), TII(*ST.getInstrInfo()),
        TRI(TII.getRegisterInfo()), Ops(MF),
        AndSaveExec(ST.isWave32() ? S_AND_SAVEEXEC_B32 : S_AND_SAVEEXEC_B64),
        AndN1SaveExec(ST.isWave32() ? S_ANDN1_SAVEEXEC_B32
                                    : S_ANDN1_SAVEEXEC_B64) {}

  bool run();

private:
  ScalarSet getBits(Register Reg);
  void stepBackward(ScalarSet &Live, const MachineInstr &MI);
  ScalarSet getLiveOuts(const MachineBasicBlock &MBB) const;
  void computeLiveness();

  bool isExec(const MachineOperand &MO) const {
    return MO.isReg() && MO.getReg() == Ops.Exec;
  }
  bool isDead(const MachineOperand &MO, const ScalarSet &Live);
  MachineInstr *findNegation(MachineInstr &MI, const MachineOperand &Cond,
                             const ScalarSet &Live);
  bool foldNegation(MachineInstr &MI, const ScalarSet &Live);
  bool foldMaskIntoExec(MachineInstr &MI, const ScalarSet &Live);
  bool eraseUnreadRestores(MachineBasicBlock &MBB);

  MachineFunction &MF;
  const GCNSubtarget &ST;
  const SIInstrInfo &TII;
  const SIRegisterInfo &TRI;
  const LaneMaskOps Ops;
  const unsigned AndSaveExec, AndN1SaveExec;

  DenseMap<Register, ScalarSet> Bits;
  /// The lists in the blocks still have the masks of restores that are gone.
  SmallVector<ScalarSet> LiveIns;
  /// Blocks that set exec before anything reads it.
  SmallPtrSet<const MachineBasicBlock *, 8> OverwriteExec;
};

} // namespace

ScalarSet ExecWriteFusion::getBits(Register Reg) {
  auto [Known, IsNew] = Bits.try_emplace(Reg);
  if (IsNew && Reg.isPhysical())
    for (MCPhysReg Part : TRI.subregs_inclusive(Reg))
      if (SGPR_32RegClass.contains(Part) || Part == VCC_LO || Part == VCC_HI)
        Known->second.set(TRI.getHWRegIndex(Part));
  return Known->second;
}

void ExecWriteFusion::stepBackward(ScalarSet &Live, const MachineInstr &MI) {
  if (MI.isDebugInstr())
    return;
  // An implicit definition may only mark a tuple as live.
  for (const MachineOperand &MO : MI.all_defs())
    if (!MO.isImplicit() || TII.isVOPC(MI))
      Live &= ~getBits(MO.getReg());
  for (const MachineOperand &MO : MI.all_uses())
    if (MO.readsReg())
      Live |= getBits(MO.getReg());
}

ScalarSet ExecWriteFusion::getLiveOuts(const MachineBasicBlock &MBB) const {
  ScalarSet Live;
  for (const MachineBasicBlock *Succ : MBB.successors())
    Live |= LiveIns[Succ->getNumber()];
  return Live;
}

void ExecWriteFusion::computeLiveness() {
  SmallVector<ScalarSet> Passed(MF.getNumBlockIDs());
  LiveIns.resize(MF.getNumBlockIDs());
  SetVector<MachineBasicBlock *> Worklist;
  for (MachineBasicBlock &MBB : MF) {
    Worklist.insert(&MBB);
    ScalarSet &Through = Passed[MBB.getNumber()].set();
    for (const MachineInstr &MI : reverse(MBB)) {
      stepBackward(LiveIns[MBB.getNumber()], MI);
      stepBackward(Through, MI);
    }
  }
  while (!Worklist.empty()) {
    MachineBasicBlock *MBB = Worklist.pop_back_val();
    ScalarSet &In = LiveIns[MBB->getNumber()];
    ScalarSet New = In | (getLiveOuts(*MBB) & Passed[MBB->getNumber()]);
    if (std::exchange(In, New) != New)
      Worklist.insert(MBB->pred_begin(), MBB->pred_end());
  }
}

bool ExecWriteFusion::isDead(const MachineOperand &MO, const ScalarSet &Live) {
  ScalarSet Own = MO.isReg() ? getBits(MO.getReg()) : ScalarSet();
  return Own.any() && (Own & Live).none() &&
         !MF.getRegInfo().isReserved(MO.getReg());
}

/// Return the negation that computes \p Cond for \p MI alone, if its operand
/// lasts until then.
MachineInstr *ExecWriteFusion::findNegation(MachineInstr &MI,
                                            const MachineOperand &Cond,
                                            const ScalarSet &Live) {
  if (!Cond.isReg() ||
      (!isDead(Cond, Live) && Cond.getReg() != MI.getOperand(0).getReg()))
    return nullptr;
  MachineInstr *Def = MI.getPrevNode();
  for (unsigned N = 0; Def && !Def->modifiesRegister(Cond.getReg(), &TRI);
       Def = Def->getPrevNode())
    if (!Def->isDebugInstr() &&
        (++N == SearchLimit || Def->readsRegister(Cond.getReg(), &TRI)))
      return nullptr;
  if (!Def || Def->getOpcode() != Ops.Xor || Def->getNumOperands() != 4 ||
      Def->getOperand(0).getReg() != Cond.getReg() ||
      !Def->getOperand(1).isReg() || !Def->getOperand(2).isImm() ||
      Def->getOperand(2).getImm() != -1 || isSCCLiveAfter(*Def))
    return nullptr;

  Register Source = Def->getOperand(1).getReg();
  auto Between = make_range(std::next(Def->getIterator()), MI.getIterator());
  if (any_of(Between,
             [&](MachineInstr &I) { return I.modifiesRegister(Source, &TRI); }))
    return nullptr;
  for (MachineInstr &I : Between)
    I.clearRegisterKills(Source, &TRI);
  return Def;
}

bool ExecWriteFusion::foldNegation(MachineInstr &MI, const ScalarSet &Live) {
  unsigned Opcode = MI.getOpcode(), Index = 2;
  if (Opcode == AndSaveExec && ST.getGeneration() >= AMDGPUSubtarget::GFX9) {
    Opcode = AndN1SaveExec;
    Index = 1;
  } else if ((Opcode == Ops.And || Opcode == Ops.AndN2) &&
             isExec(MI.getOperand(0)) && isExec(MI.getOperand(1))) {
    Opcode = Opcode == Ops.And ? Ops.AndN2 : Ops.And;
  } else {
    return false;
  }

  MachineOperand &Cond = MI.getOperand(Index);
  MachineInstr *Not = findNegation(MI, Cond, Live);
  if (!Not)
    return false;
  MI.setDesc(TII.get(Opcode));
  Cond.setReg(Not->getOperand(1).getReg());
  Cond.setIsKill(false);
  Cond.setIsUndef(Not->getOperand(1).isUndef());
  Not->eraseFromParent();
  return true;
}

/// An if that saves nothing still computes its lanes in another register. If
/// \p MI only copies that to exec, have the AND write exec, and return true.
bool ExecWriteFusion::foldMaskIntoExec(MachineInstr &MI,
                                       const ScalarSet &Live) {
  MachineBasicBlock &MBB = *MI.getParent();
  if ((!MI.isCopy() && MI.getOpcode() != Ops.Mov) ||
      !isExec(MI.getOperand(0)) || &MI == &MBB.front() ||
      !isDead(MI.getOperand(1), Live))
    return false;
  MachineInstr &And = *prev_nodbg(MachineBasicBlock::iterator(MI), MBB.begin());
  if (And.getOpcode() != Ops.And || !isExec(And.getOperand(1)) ||
      And.getOperand(0).getReg() != MI.getOperand(1).getReg())
    return false;
  And.getOperand(0).setReg(Ops.Exec);
  return true;
}

/// Erase the restores in \p MBB whose exec is overwritten before it is read.
bool ExecWriteFusion::eraseUnreadRestores(MachineBasicBlock &MBB) {
  const MachineBasicBlock *Succ = MBB.getSingleSuccessor();
  bool Changed = false, IsOverwritten = Succ && OverwriteExec.contains(Succ);
  for (MachineInstr &MI : make_early_inc_range(reverse(MBB))) {
    if ((MI.isCopy() || MI.getOpcode() == Ops.Mov) &&
        isExec(MI.getOperand(0))) {
      IsOverwritten = !isExec(MI.getOperand(1));
    } else if (IsOverwritten && MI.getOpcode() == Ops.Or &&
               isExec(MI.getOperand(0)) && !isSCCLiveAfter(MI)) {
      MI.eraseFromParent();
      Changed = true;
    } else if (IsOverwritten && TII.mayReadEXEC(MF.getRegInfo(), MI)) {
      IsOverwritten = false;
    }
  }
  if (IsOverwritten)
    OverwriteExec.insert(&MBB);
  return Changed;
}

bool ExecWriteFusion::run() {
  bool Changed = false;
  for (MachineBasicBlock *MBB : post_order(&MF))
    Changed |= eraseUnreadRestores(*MBB);

  SmallPtrSet<MachineInstr *, 8> MaybeDead;
  for (MachineBasicBlock &MBB : MF) {
    // Elsewhere such a write ends a mode, or a waterfall loop.
    MachineBasicBlock::iterator Branch = MBB.getFirstTerminator();
    if (Branch == MBB.end() || Branch == MBB.begin())
      continue;
    MachineInstr &Write = *prev_nodbg(Branch, MBB.begin());
    if (copiesExecToItself(Write, MaybeDead)) {
      Write.eraseFromParent();
      Changed = true;
    }
  }

  computeLiveness();
  ScalarSet Dropped;
  for (MachineBasicBlock &MBB : MF) {
    ScalarSet Live = getLiveOuts(MBB);
    for (MachineInstr *MI = MBB.empty() ? nullptr : &MBB.back(); MI;) {
      if (!MI->isBundled()) {
        if (foldMaskIntoExec(*MI, Live)) {
          std::exchange(MI, MI->getPrevNode())->eraseFromParent();
          Changed = true;
          continue;
        }
        Changed |= foldNegation(*MI, Live);
        bool IsPlainSave = (MI->isCopy() || MI->getOpcode() == Ops.Mov) &&
                           isExec(MI->getOperand(1));
        if ((IsPlainSave || MaybeDead.contains(MI)) &&
            isDead(MI->getOperand(0), Live)) {
          Dropped |= getBits(MI->getOperand(0).getReg());
          std::exchange(MI, MI->getPrevNode())->eraseFromParent();
          Changed = true;
          continue;
        }
      }
      if (!MI->isBundledWithPred())
        stepBackward(Live, *MI);
      MI = MI->getPrevNode();
    }
  }

  for (MachineBasicBlock &MBB : MF) {
    ScalarSet Stale = Dropped & ~LiveIns[MBB.getNumber()];
    for (auto I = MBB.livein_begin(); Stale.any() && I != MBB.livein_end();) {
      ScalarSet Own = getBits(I->PhysReg);
      I = Own.any() && (Own & ~Stale).none() ? MBB.removeLiveIn(I) : I + 1;
    }
  }
  return Changed;
}

bool AMDGPU::fuseExecWrites(MachineFunction &MF) {
  return MF.size() > 1 && MF.getRegInfo().tracksLiveness() &&
         ExecWriteFusion(MF).run();
}
