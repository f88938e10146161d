//===- SIDropPositionFlags.cpp - End the life of the flags ----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
/// \file
/// The position flags steer register allocation and do not outlive it. Frame
/// lowering, waits and hazard fixes insert code next to any instruction, and
/// branch cleanup expects every terminator to be a branch.
///
/// Dropping them is not an optimization, so it ignores optnone and bisection.
//
//===----------------------------------------------------------------------===//

#include "AMDGPU.h"
#include "Divergence/Exec/SIExecQueries.h"
#include "llvm/CodeGen/MachineFunction.h"
#include "llvm/CodeGen/MachineFunctionPass.h"
#include "llvm/Support/CommandLine.h"

using namespace llvm;

// The verifier cannot ask for this, as MIR files need not carry the flag.
static cl::opt<bool> RequireInitiators(
    "amdgpu-require-initiators", cl::Hidden,
    cl::desc("Report an exec restore that went through register allocation "
             "without the initiator flag"));

namespace {

class SIDropFlag : public MachineFunctionPass {
  MachineInstr::MIFlag Flag;

protected:
  SIDropFlag(char &ID, MachineInstr::MIFlag Flag)
      : MachineFunctionPass(ID), Flag(Flag) {}

public:
  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.setPreservesAll();
    MachineFunctionPass::getAnalysisUsage(AU);
  }

  bool runOnMachineFunction(MachineFunction &MF) override {
    bool Changed = false;
    for (MachineBasicBlock &MBB : MF) {
      for (MachineInstr &MI : MBB.instrs()) {
        Changed |= MI.getFlag(Flag);
        MI.clearFlag(Flag);
      }
    }
    return Changed;
  }
};

class SIDropInitiators : public SIDropFlag {
public:
  static char ID;

  SIDropInitiators() : SIDropFlag(ID, MachineInstr::Initiator) {}

  bool runOnMachineFunction(MachineFunction &MF) override {
    if (RequireInitiators)
      for (const MachineBasicBlock &MBB : MF)
        for (const MachineInstr &MI : MBB)
          if (AMDGPU::isExecRestore(MI) && !MI.isInitiator())
            MI.emitError("exec restore without the initiator flag in " +
                         MBB.getFullName());
    return SIDropFlag::runOnMachineFunction(MF);
  }
};

class SIDropTerminators : public SIDropFlag {
public:
  static char ID;

  SIDropTerminators() : SIDropFlag(ID, MachineInstr::Terminator) {}
};

} // namespace

char SIDropInitiators::ID = 0;
char &llvm::SIDropInitiatorsID = SIDropInitiators::ID;

INITIALIZE_PASS(SIDropInitiators, "si-drop-initiators",
                "SI drop initiator flags", false, false)

char SIDropTerminators::ID = 0;
char &llvm::SIDropTerminatorsID = SIDropTerminators::ID;

INITIALIZE_PASS(SIDropTerminators, "si-drop-terminators",
                "SI drop terminator flags", false, false)
