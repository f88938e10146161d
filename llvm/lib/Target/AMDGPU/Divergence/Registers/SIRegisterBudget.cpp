//===- SIRegisterBudget.cpp - Budgets that cannot be met ------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SIRegisterBudget.h"
#include "GCNSubtarget.h"
#include "MCTargetDesc/AMDGPUMCTargetDesc.h"
#include "llvm/CodeGen/LiveStacks.h"
#include "llvm/CodeGen/MachineFrameInfo.h"
#include "llvm/CodeGen/MachineFunctionPass.h"
#include "llvm/CodeGen/SlotIndexes.h"
#include "llvm/IR/DiagnosticInfo.h"

using namespace llvm;

using Property = MachineFunctionProperties::Property;

void AMDGPU::reportBudgetExceeded(MachineFunction &MF, const Twine &What) {
  const Function &F = MF.getFunction();
  const GCNSubtarget &ST = MF.getSubtarget<GCNSubtarget>();
  std::string Message;
  raw_string_ostream OS(Message);
  OS << "the register budget of " << ST.getMaxNumVGPRs(MF) << " VGPRs and "
     << ST.getMaxNumSGPRs(MF) << " usable SGPRs has no room for " << What;
  for (StringRef Name : {"amdgpu-num-vgpr", "amdgpu-num-sgpr",
                         "amdgpu-waves-per-eu", "amdgpu-flat-work-group-size"})
    if (F.hasFnAttribute(Name))
      OS << "; " << F.getFnAttribute(Name).getAsString();
  F.getContext().diagnose(DiagnosticInfoUnsupported(F, Message));
  // From here on there is no way to go on with right code.
  if (MF.getProperties().hasProperty(Property::NoVRegs))
    MF.getProperties().set(Property::FailsVerification);
}

void AMDGPU::checkArgumentsAndResults(MachineFunction &MF) {
  const GCNSubtarget &ST = MF.getSubtarget<GCNSubtarget>();
  auto IsFixed = [&](MCPhysReg Reg) {
    for (MCRegAliasIterator A(Reg, ST.getRegisterInfo(), true); A.isValid();
         ++A)
      for (const MachineInstr &MI : MF.getRegInfo().use_nodbg_instructions(*A))
        if (MI.isReturn() || MF.front().isLiveIn(*A))
          return true;
    return false;
  };
  auto Check = [&](StringRef Attr, const TargetRegisterClass &RC,
                   unsigned Budget) {
    if (!MF.getFunction().hasFnAttribute(Attr) || Budget >= RC.getNumRegs() ||
        none_of(RC.getRegisters().drop_front(Budget), IsFixed))
      return;
    reportBudgetExceeded(MF, "its arguments or results");
    MF.getFunction().removeFnAttr(Attr);
  };
  Check("amdgpu-num-sgpr", AMDGPU::SGPR_32RegClass, ST.getMaxNumSGPRs(MF));
  Check("amdgpu-num-vgpr", AMDGPU::VGPR_32RegClass, ST.getMaxNumVGPRs(MF));
}

void AMDGPU::warnIfCallsExceedBudget(const MachineFunction &MF,
                                     unsigned NumSGPRs, unsigned NumVGPRs) {
  const Function &F = MF.getFunction();
  const GCNSubtarget &ST = MF.getSubtarget<GCNSubtarget>();
  auto Check = [&](StringRef Attr, StringRef Kind, unsigned Used,
                   unsigned Budget) {
    if (MF.getFrameInfo().hasCalls() && F.hasFnAttribute(Attr) && Used > Budget)
      F.getContext().diagnose(DiagnosticInfoUnsupported(
          F,
          "with its calls it needs " + Twine(Used) + " " + Kind +
              ", which exceeds the register budget of " + Twine(Budget) + "; " +
              F.getFnAttribute(Attr).getAsString(),
          DiagnosticLocation(), DS_Warning));
  };
  Check("amdgpu-num-sgpr", "usable SGPRs", NumSGPRs, ST.getMaxNumSGPRs(MF));
  Check("amdgpu-num-vgpr", "VGPRs", NumVGPRs, ST.getMaxNumVGPRs(MF));
}

/// Leave only the branches of \p MBB, so that analyses of the CFG stay valid.
static void discardCode(MachineBasicBlock &MBB, SlotIndexes *Indexes) {
  for (MachineInstr &MI : make_early_inc_range(MBB)) {
    if (MI.isBranch()) {
      for (MachineOperand &Use : MI.all_uses())
        Use.setIsUndef();
      continue;
    }
    if (Indexes)
      Indexes->removeMachineInstrFromMaps(MI);
    MI.eraseFromParent();
  }
  if (!MBB.succ_empty())
    return;

  const TargetInstrInfo &TII = *MBB.getParent()->getSubtarget().getInstrInfo();
  MachineInstr *End =
      BuildMI(&MBB, DebugLoc(), TII.get(AMDGPU::S_ENDPGM)).addImm(0);
  if (Indexes)
    Indexes->insertMachineInstrInMaps(*End);
}

namespace {

class SIReportFailedAllocation : public MachineFunctionPass {
public:
  static char ID;

  SIReportFailedAllocation() : MachineFunctionPass(ID) {}

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.setPreservesAll();
    MachineFunctionPass::getAnalysisUsage(AU);
  }

  bool runOnMachineFunction(MachineFunction &MF) override {
    // A MIR file may set the property too, but that comes without an error.
    if (!MF.getProperties().hasProperty(Property::FailsVerification) ||
        !MF.getFunction().getContext().getDiagHandlerPtr()->HasErrors)
      return false;

    // The first allocator's failure has been dealt with.
    auto IsCode = [](const MachineInstr &MI) {
      return !MI.isTerminator() && !MI.isMetaInstruction();
    };
    if (none_of(MF, [&](auto &MBB) { return any_of(MBB, IsCode); }))
      return false;

    AMDGPU::reportBudgetExceeded(MF, "the operands of an instruction");
    auto *Indexes = getAnalysisIfAvailable<SlotIndexesWrapperPass>();
    for (MachineBasicBlock &MBB : MF)
      discardCode(MBB, Indexes ? &Indexes->getSI() : nullptr);
    // The spills and reloads that its intervals refer to are gone.
    if (auto *Stacks = getAnalysisIfAvailable<LiveStacks>())
      Stacks->releaseMemory();
    return true;
  }
};

} // namespace

char SIReportFailedAllocation::ID = 0;
char &llvm::SIReportFailedAllocationID = SIReportFailedAllocation::ID;

INITIALIZE_PASS(SIReportFailedAllocation, "si-report-failed-allocation",
                "SI report failed register allocation", false, false)
