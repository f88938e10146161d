//===- PositionFlagVerifier.cpp - Check the ends of a block ---------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "PositionFlagVerifier.h"
#include "llvm/CodeGen/MachineBasicBlock.h"
#include "llvm/CodeGen/MachineInstr.h"

using namespace llvm;

static constexpr auto Alone = MachineInstr::IgnoreBundle;

/// Check a member of a bundle against the one before it.
static const char *checkBundleMember(const MachineInstr &MI) {
  const MachineInstr *Prev = MI.getPrevNode();
  while (Prev->isTransparentToInitiators() && Prev->isBundledWithPred())
    Prev = Prev->getPrevNode();

  if (MI.isInitiator(Alone) != Prev->isInitiator(Alone))
    return "Bundled instructions disagree on the initiator flag";
  bool Flagged = MI.getFlag(MachineInstr::Terminator) ||
                 Prev->getFlag(MachineInstr::Terminator);
  if (Flagged && MI.isTerminator(Alone) != Prev->isTerminator(Alone))
    return "Bundled instructions disagree on the terminator flag";
  return nullptr;
}

const char *PositionFlagVerifier::check(const MachineInstr &MI) const {
  bool Initiator = MI.isInitiator(Alone);
  bool Terminator = MI.getFlag(MachineInstr::Terminator);

  if (MI.isTransparentToInitiators()) {
    if (Initiator)
      return "The initiator flag is set on a PHI, label or debug instruction";
    if (Terminator)
      return "The terminator flag is set on a PHI, label or debug instruction";
    return nullptr;
  }

  if (MI.isBundledWithPred())
    if (const char *Error = checkBundleMember(MI))
      return Error;

  if (Initiator) {
    if (MI.isTerminator(Alone))
      return "The initiator flag is set on a terminator";
    if (MI.isCall(Alone))
      return "The initiator flag is set on a call";
    if (SeenNonInitiator)
      return "An initiator follows a non-initiator";
  }

  if (Terminator) {
    if (MI.getDesc().isTerminator())
      return "The terminator flag is set on an opcode that is a terminator";
    if (MI.isCall(Alone))
      return "The terminator flag is set on a call";
    if (SeenBranch)
      return "The terminator flag is set after a branch or return";
  }
  return nullptr;
}

const char *PositionFlagVerifier::visit(const MachineInstr &MI) {
  const char *Error = check(MI);
  SeenNonInitiator |= !MI.isInitiator(Alone) && !MI.isTransparentToInitiators();
  // A branch with results may stand for flagged terminators and a plain branch.
  SeenBranch |=
      MI.isReturn(Alone) || (MI.isBranch(Alone) && MI.all_defs().empty());
  return Error;
}
