//===- SIDivergentFlow.cpp - Where lanes wait for the wave ----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SIDivergentFlow.h"
#include "MCTargetDesc/AMDGPUMCTargetDesc.h"

using namespace llvm;

bool AMDGPU::lanesWaitOnEdge(const MachineBasicBlock &Pred,
                             const MachineBasicBlock &Succ) {
  for (const MachineInstr &MI : Pred.terminators()) {
    switch (MI.getOpcode()) {
    case AMDGPU::SI_IF:
    case AMDGPU::SI_ELSE:
      return MI.getOperand(2).getMBB() == &Succ;
    case AMDGPU::SI_LOOP:
      return MI.getOperand(1).getMBB() != &Succ;
    case AMDGPU::SI_WATERFALL_LOOP:
      return MI.getOperand(0).getMBB() != &Succ;
    case AMDGPU::S_CBRANCH_EXECNZ:
      // The loop around an indirect move has no pseudo.
      return Pred.getFirstTerminator()->getFlag(MachineInstr::Terminator) &&
             MI.getOperand(0).getMBB() != &Succ;
    default:
      break;
    }
  }
  return false;
}

static bool hasDivergentBranch(const MachineBasicBlock *MBB) {
  return any_of(MBB->successors(), [MBB](const MachineBasicBlock *Succ) {
    return AMDGPU::lanesWaitOnEdge(*MBB, *Succ);
  });
}

/// Loops that share a header are one cycle, so lanes can wait inside it.
static bool hidesDivergentLoop(const MachineCycleInfo &CI,
                               const MachineCycle &Cycle) {
  return any_of(Cycle.getHeader()->predecessors(), [&](MachineBasicBlock *MBB) {
    auto InCycle = [&](const MachineBasicBlock *B) {
      return Cycle.contains(CI.getCycle(B));
    };
    return InCycle(MBB) &&
           any_of(MBB->successors(), [&](const MachineBasicBlock *Succ) {
             return Succ != Cycle.getHeader() && InCycle(Succ) &&
                    AMDGPU::lanesWaitOnEdge(*MBB, *Succ);
           });
  });
}

const MachineCycle *
AMDGPU::findDivergentCycleLeft(const MachineCycleInfo &CI,
                               const MachineBasicBlock &Def,
                               const MachineBasicBlock &Use) {
  if (&Def == &Use)
    return nullptr;

  const MachineCycle *Left = nullptr;
  const MachineCycle *UseCycle = CI.getCycle(&Use);
  for (const MachineCycle *Cycle = CI.getCycle(&Def); Cycle;
       Cycle = Cycle->getParentCycle()) {
    if (hidesDivergentLoop(CI, *Cycle))
      Left = Cycle;
    if (Cycle->contains(UseCycle))
      break;
    SmallVector<MachineBasicBlock *, 4> Exiting;
    Cycle->getExitingBlocks(Exiting);
    if (any_of(Exiting, hasDivergentBranch))
      Left = Cycle;
  }
  return Left;
}

MachineBasicBlock &AMDGPU::getUseBlock(MachineOperand &Use) {
  MachineInstr &MI = *Use.getParent();
  if (MI.isPHI())
    return *MI.getOperand(Use.getOperandNo() + 1).getMBB();
  return *MI.getParent();
}
