//===- SILoopMasks.cpp - Loops that do not count who left -----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
/// \file
/// A divergent loop collects the lanes that have left it, with an OR in every
/// round. If none can be killed, they end up as the lanes that entered.
//
//===----------------------------------------------------------------------===//

#include "Divergence/LaneMasks/SIMaskOptimizer.h"
#include "llvm/Support/Debug.h"

using namespace llvm;
using namespace llvm::AMDGPU;

#define DEBUG_TYPE "si-optimize-lane-masks"

/// All lanes that enter a loop leave it. So the exit can restore the exec from
/// before the loop, and no round has to note who has left.
bool MaskOptimizer::saveExecBeforeLoop(const ExecScope &Loop) {
  MachineOperand &Leaving = Loop.Branch->getOperand(0);
  MachineInstr *Break = Facts.getDef(Leaving);
  if (!Break || Break->getOpcode() != AMDGPU::SI_IF_BREAK ||
      Loop.Fidelity != ExecFidelity::Exact || Loop.Header->pred_size() != 2 ||
      Scopes.getScope(*Break->getParent()) != &Loop)
    return false;
  MachineBasicBlock *Latch = Loop.Branch->getParent();
  unsigned PreheaderIndex = *Loop.Header->pred_begin() == Latch;
  MachineBasicBlock &Preheader = *Loop.Header->pred_begin()[PreheaderIndex];
  if (Scopes.getScope(Preheader) != Loop.Parent ||
      any_of(Preheader.terminators(), [&](const MachineInstr &MI) {
        return MI.modifiesRegister(Ops.Exec, &TRI);
      }))
    return false;

  const MachineInstr *Left = Facts.getDef(Break->getOperand(2));
  if (!Left || !Left->isPHI() || Left->getParent() != Loop.Header)
    return false;
  unsigned Initial = Left->getOperand(2).getMBB() == Latch ? 3 : 1;
  if (Facts.getConstant(Left->getOperand(Initial)) != false ||
      Facts.getDef(Left->getOperand(4 - Initial)) != Break)
    return false;

  auto Restore = find_if(*Loop.Join, [](const MachineInstr &MI) {
    return MI.getOpcode() == AMDGPU::SI_END_CF;
  });
  if (Restore == Loop.Join->end())
    return false;
  const MachineInstr *Restored = Facts.getDef(Restore->getOperand(0));
  if (Restored && Restored->isPHI() && Restored->getNumOperands() == 3)
    Restored = Facts.getDef(Restored->getOperand(1));
  if (Restored != Break)
    return false;

  Register Saved = MRI.createVirtualRegister(TRI.getBoolRC());
  auto Save = BuildMI(Preheader, Preheader.getFirstTerminator(), {},
                      TII.get(AMDGPU::COPY), Saved)
                  .addReg(Ops.Exec);
  // The wave may yet switch to exact mode in this block.
  if (Scopes.hasHelperLanes() && !Loop.Parent->Parent)
    Save.addDef(Ops.Exec, RegState::Implicit);
  LLVM_DEBUG(dbgs() << "The loop at " << printMBBReference(*Loop.Header)
                    << " restores the exec that it finds\n");
  setSource(Restore->getOperand(0), MachineOperand::CreateReg(Saved, false));
  setSource(Leaving, Break->getOperand(1));
  // What is left of the old mask is a cycle, which only a phi keeps alive.
  MaybeDead.push_back(Break->getOperand(2).getReg());
  eraseDeadCode();
  Register Old = Break->getOperand(0).getReg();
  if (MRI.hasOneNonDBGUse(Old) && &*MRI.use_instr_nodbg_begin(Old) == Left &&
      MRI.hasOneNonDBGUse(Left->getOperand(0).getReg())) {
    setSource(*MRI.use_nodbg_begin(Old), Left->getOperand(Initial));
    eraseDeadCode();
  }
  return true;
}

/// \p Branch disables the lanes that do not have some mask. If that mask has no
/// other lanes, it is the next exec, whatever the latch restores first.
bool MaskOptimizer::continueWithMask(MachineInstr &Branch) {
  MachineBasicBlock &Latch = *Branch.getParent();
  const MachineOperand *Staying = matchNot(Branch.getOperand(0));
  if (!Staying || !Facts.hasScopeExec(Latch))
    return false;

  Register Mask = Staying->getReg();
  const MachineInstr *Def = Facts.getDef(*Staying);
  ExecEmitter(Branch).stayInLoop(
      Mask, Facts.isConfinedTo(Mask, Latch) &&
                (Def->isPHI() || Def->getParent() != &Latch));
  BuildMI(Latch, Branch, Branch.getDebugLoc(),
          TII.get(AMDGPU::S_CBRANCH_EXECNZ))
      .add(Branch.getOperand(1));
  MRI.clearKillFlags(Mask);
  MaybeDead.push_back(Branch.getOperand(0).getReg());
  Branch.eraseFromParent();
  return true;
}
