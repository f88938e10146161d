//===- AMDGPUWidePointers.cpp - Descriptors as dwords ---------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "AMDGPUWidePointers.h"
#include "llvm/CodeGen/GlobalISel/GenericMachineInstrs.h"
#include "llvm/CodeGen/GlobalISel/MachineIRBuilder.h"

using namespace llvm;

void AMDGPU::splitWidePointer(MachineInstr &MI, MachineIRBuilder &B) {
  const LLT S32 = LLT::scalar(32);
  Register Result = MI.getOperand(0).getReg();
  const unsigned NumDwords = B.getMRI()->getType(Result).getSizeInBits() / 32;
  SmallVector<Register, 6> Dwords;
  if (auto *Select = dyn_cast<GSelect>(&MI)) {
    auto IfTrue = B.buildUnmerge(S32, Select->getTrueReg());
    auto IfFalse = B.buildUnmerge(S32, Select->getFalseReg());
    for (unsigned I : seq(NumDwords))
      Dwords.push_back(B.buildSelect(S32, Select->getCondReg(),
                                     IfTrue.getReg(I), IfFalse.getReg(I))
                           .getReg(0));
  } else {
    const APInt &Bits = MI.getOperand(1).getCImm()->getValue();
    for (unsigned I : seq(NumDwords))
      Dwords.push_back(
          B.buildConstant(S32, Bits.extractBits(32, 32 * I)).getReg(0));
  }
  B.buildMergeValues(Result, Dwords);
  MI.eraseFromParent();
}
