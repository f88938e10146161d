//===- SIPositionFlagsVerifier.cpp - Rules of the flags -------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The initiators of a block act on the wave and end with a write of exec. Its
/// flagged terminators are scalar operations on masks, and none behind the
/// write of exec defines a register that could be spilled.
//
//===----------------------------------------------------------------------===//

#include "Divergence/Exec/SIExecQueries.h"
#include "Divergence/PositionFlags/SIPositionFlags.h"
#include "GCNSubtarget.h"
#include "MCTargetDesc/AMDGPUMCTargetDesc.h"

using namespace llvm;

static const char *verifyInitiator(const MachineInstr &MI) {
  if (!AMDGPU::actsOnWave(MI))
    return "The initiator flag is set on per-lane vector work";

  auto Rest =
      make_range(std::next(MI.getIterator()), MI.getParent()->instr_end());
  auto Next = find_if(Rest, [](const MachineInstr &Other) {
    return !Other.isTransparentToInitiators();
  });
  bool IsLast = Next == Rest.end() || !Next->isInitiator();
  if (IsLast && !AMDGPU::writesExec(MI))
    return "The last initiator does not write exec";
  return nullptr;
}

static bool isMaskOperation(const MachineInstr &MI) {
  switch (MI.getOpcode()) {
  case AMDGPU::S_AND_B32:
  case AMDGPU::S_AND_B64:
  case AMDGPU::S_AND_SAVEEXEC_B32:
  case AMDGPU::S_AND_SAVEEXEC_B64:
  case AMDGPU::S_ANDN2_B32:
  case AMDGPU::S_ANDN2_B64:
  case AMDGPU::S_MOV_B32:
  case AMDGPU::S_MOV_B64:
  case AMDGPU::S_OR_B32:
  case AMDGPU::S_OR_B64:
  case AMDGPU::S_XOR_B32:
  case AMDGPU::S_XOR_B64:
    return true;
  default:
    return false;
  }
}

static const char *verifyTerminator(const MachineInstr &MI) {
  if (!isMaskOperation(MI))
    return "The terminator flag is set on something other than a scalar mask "
           "operation";

  // Its result could only be spilled between the terminators. The copies that
  // follow a control flow pseudo are moved up when the pseudo is lowered.
  const MachineOperand &Result = MI.getOperand(0);
  const MachineInstr &First = *MI.getParent()->getFirstTerminator();
  if (Result.isReg() && Result.getReg().isVirtual() && &First != &MI &&
      First.getFlag(MachineInstr::Terminator) && AMDGPU::writesExec(First))
    return "The terminator flag is set on the definition of a virtual register "
           "after the exec write";
  return nullptr;
}

const char *AMDGPU::verifyPositionFlags(const MachineInstr &MI) {
  // Bundles are judged by their members, and the flags on a transparent
  // instruction by the target-independent rules.
  if (MI.isBundle() || MI.isTransparentToInitiators())
    return nullptr;
  if (MI.getFlag(MachineInstr::Initiator))
    return verifyInitiator(MI);
  if (MI.getFlag(MachineInstr::Terminator))
    return verifyTerminator(MI);
  return nullptr;
}
