//===- SISeparateMaskFromSources.cpp - Keep a mask off its inputs ---------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SISeparateMaskFromSources.h"
#include "Divergence/Exec/AMDGPUExecUse.h"
#include "GCNSubtarget.h"
#include "MCTargetDesc/AMDGPUMCTargetDesc.h"
#include "llvm/CodeGen/MachineFunctionPass.h"

using namespace llvm;

static bool separate(MachineInstr &MI, const SIInstrInfo &TII) {
  const SIRegisterInfo &TRI = TII.getRegisterInfo();
  MachineRegisterInfo &MRI = MI.getMF()->getRegInfo();
  MachineOperand *Mask = TII.getNamedOperand(MI, AMDGPU::OpName::sdst);
  const bool WritesVCC = MI.modifiesRegister(AMDGPU::VCC, &TRI);
  bool Changed = false;
  for (const MachineOperand &Source : MI.explicit_uses()) {
    if (!Source.isReg() || !Source.getReg().isVirtual() ||
        !TRI.isSGPRReg(MRI, Source.getReg()) ||
        MI.getDesc().operands()[Source.getOperandNo()].RegClass ==
            AMDGPU::SReg_1_XEXECRegClassID)
      continue;
    if (WritesVCC) {
      // The instruction may read vcc too, so keep just this source out of it.
      for (const auto *RC :
           {&AMDGPU::SGPR_32RegClass, &AMDGPU::SGPR_64RegClass})
        Changed |= MRI.constrainRegClass(Source.getReg(), RC) != nullptr;
    } else if (Mask && Mask->getReg().isVirtual()) {
      Mask->setIsEarlyClobber();
      Changed = true;
    }
  }
  return Changed;
}

namespace {

class SISeparateMaskFromSources : public MachineFunctionPass {
public:
  static char ID;

  SISeparateMaskFromSources() : MachineFunctionPass(ID) {}

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.setPreservesAll();
    MachineFunctionPass::getAnalysisUsage(AU);
  }

  bool runOnMachineFunction(MachineFunction &MF) override;
};

} // namespace

bool SISeparateMaskFromSources::runOnMachineFunction(MachineFunction &MF) {
  const GCNSubtarget &ST = MF.getSubtarget<GCNSubtarget>();
  if (!AMDGPU::isGFX10Plus(ST) || !ST.isWave64())
    return false;

  // A kill on a float becomes a compare.
  bool Changed = false;
  for (MachineBasicBlock &MBB : MF)
    for (MachineInstr &MI : MBB)
      if (AMDGPU::getExecUse(MI).has(AMDGPU::ExecUse::WritesLaneMask |
                                     AMDGPU::ExecUse::Kills))
        Changed |= separate(MI, *ST.getInstrInfo());
  return Changed;
}

char SISeparateMaskFromSources::ID = 0;
char &llvm::SISeparateMaskFromSourcesID = SISeparateMaskFromSources::ID;

INITIALIZE_PASS(SISeparateMaskFromSources, "si-separate-mask-from-sources",
                "SI separate lane masks from scalar sources", false, false)
