//===- SILoopLayout.cpp - Keep a latch below its loop ---------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SILoopLayout.h"
#include "MCTargetDesc/AMDGPUMCTargetDesc.h"
#include "llvm/CodeGen/MachineFunction.h"

using namespace llvm;

static const MachineInstr *findBranch(const MachineBasicBlock &MBB,
                                      unsigned Opcode) {
  for (const MachineInstr &MI : MBB.terminators())
    if (MI.getOpcode() == Opcode)
      return &MI;
  return nullptr;
}

bool AMDGPU::weighSkipsToLatches(MachineFunction &MF) {
  const BranchProbability Seldom(1, 32);
  bool Changed = false;
  for (MachineBasicBlock &MBB : MF) {
    const MachineInstr *Skip = findBranch(MBB, AMDGPU::S_CBRANCH_EXECZ);
    if (!Skip || MBB.succ_size() != 2 || !MBB.hasSuccessorProbabilities())
      continue;
    const MachineBasicBlock *Join = Skip->getOperand(0).getMBB();
    if (!findBranch(*Join, AMDGPU::S_CBRANCH_EXECNZ))
      continue;
    for (auto Succ = MBB.succ_begin(); Succ != MBB.succ_end(); ++Succ)
      MBB.setSuccProbability(Succ, *Succ == Join ? Seldom : Seldom.getCompl());
    Changed = true;
  }
  return Changed;
}
