//===- AMDGPUMedian.cpp - When a median is exact --------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "AMDGPUMedian.h"
#include "llvm/CodeGen/GlobalISel/Utils.h"
#include "llvm/CodeGen/MachineInstr.h"
#include "llvm/CodeGen/SelectionDAG.h"

using namespace llvm;

bool AMDGPU::hasNoNaNInputs(const SDNode &Root, const SelectionDAG &DAG,
                            unsigned Levels) {
  return all_of(Root.op_values(), [&](SDValue Op) {
    if (Levels && is_contained({ISD::FMINNUM, ISD::FMAXNUM, ISD::FMINNUM_IEEE,
                                ISD::FMAXNUM_IEEE},
                               Op.getOpcode()))
      return hasNoNaNInputs(*Op.getNode(), DAG, Levels - 1);
    return Root.getFlags().hasNoNaNs() || DAG.isKnownNeverNaN(Op);
  });
}

bool AMDGPU::hasNoNaNInputs(const MachineInstr &Root,
                            const MachineRegisterInfo &MRI, unsigned Levels) {
  using namespace TargetOpcode;
  return all_of(Root.explicit_uses(), [&](const MachineOperand &Op) {
    const MachineInstr &Def = *getDefIgnoringCopies(Op.getReg(), MRI);
    if (Levels &&
        is_contained({G_FMINNUM, G_FMAXNUM, G_FMINNUM_IEEE, G_FMAXNUM_IEEE},
                     Def.getOpcode()))
      return hasNoNaNInputs(Def, MRI, Levels - 1);
    return Root.getFlag(MachineInstr::FmNoNans) ||
           isKnownNeverNaN(getSrcRegIgnoringCopies(Op.getReg(), MRI), MRI);
  });
}
