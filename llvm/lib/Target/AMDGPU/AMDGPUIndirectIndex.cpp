//===- AMDGPUIndirectIndex.cpp - Indices of indexed moves -----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "AMDGPUIndirectIndex.h"
#include "GCNSubtarget.h"
#include "MCTargetDesc/AMDGPUMCTargetDesc.h"

using namespace llvm;

static Register buildScalar(MachineInstr &Before, unsigned Opcode, Register Src,
                            int Imm) {
  MachineFunction &MF = *Before.getMF();
  Register Dst =
      MF.getRegInfo().createVirtualRegister(&AMDGPU::SReg_32RegClass);
  BuildMI(*Before.getParent(), Before, Before.getDebugLoc(),
          MF.getSubtarget().getInstrInfo()->get(Opcode), Dst)
      .addReg(Src)
      .addImm(Imm)
      .setOperandDead(3); // SCC
  return Dst;
}

Register AMDGPU::clampIndex(MachineInstr &Write, Register Index, int Offset,
                            unsigned Last) {
  if (Offset)
    Index = buildScalar(Write, AMDGPU::S_ADD_I32, Index, Offset);
  return buildScalar(Write, AMDGPU::S_MIN_U32, Index, Last);
}

Register AMDGPU::doubleIndex(MachineInstr &Move, Register Index) {
  return buildScalar(Move, AMDGPU::S_LSHL_B32, Index, 1);
}
