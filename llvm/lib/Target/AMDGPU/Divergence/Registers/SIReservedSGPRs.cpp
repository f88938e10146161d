//===- SIReservedSGPRs.cpp - SGPRs that the frame needs -------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SIReservedSGPRs.h"
#include "Divergence/Registers/SIRegisterBudget.h"
#include "GCNSubtarget.h"
#include "MCTargetDesc/AMDGPUMCTargetDesc.h"
#include "SIMachineFunctionInfo.h"
#include "llvm/CodeGen/CallingConvLower.h"
#include "llvm/CodeGen/MachineFrameInfo.h"

using namespace llvm;

static const SIRegisterInfo &getTRI(const MachineFunction &MF) {
  return *MF.getSubtarget<GCNSubtarget>().getRegisterInfo();
}

/// Return true if \p Reg holds an argument, a result or a return address.
static bool isTakenByConvention(const MachineFunction &MF, MCRegister Reg) {
  const SIRegisterInfo &TRI = getTRI(MF);
  const auto &Info = *MF.getInfo<SIMachineFunctionInfo>();
  if (TRI.regsOverlap(Reg, Info.getGITPtrLoReg(MF)) ||
      (!Info.isEntryFunction() &&
       (TRI.regsOverlap(Reg, TRI.getReturnAddressReg(MF)) ||
        TRI.regsOverlap(Reg, TRI.getBaseRegister()))))
    return true;

  for (MCRegAliasIterator Alias(Reg, &TRI, true); Alias.isValid(); ++Alias)
    for (const MachineInstr &MI :
         MF.getRegInfo().reg_nodbg_instructions(*Alias))
      if (MI.isCall() || MI.isReturn() || MF.front().isLiveIn(*Alias))
        return true;
  return false;
}

bool AMDGPU::overlapsFrameSGPRs(const MachineFunction &MF, Register Reg) {
  const auto &Info = *MF.getInfo<SIMachineFunctionInfo>();
  Register Frame[] = {Info.getScratchRSrcReg(), Info.getStackPtrOffsetReg(),
                      Info.getFrameOffsetReg()};
  return Reg && any_of(Frame, [&](Register Other) {
           return Other && getTRI(MF).regsOverlap(Reg, Other);
         });
}

/// Return the registers of \p RC, a class of aligned tuples, within the budget.
static ArrayRef<MCPhysReg> getAffordable(const MachineFunction &MF,
                                         const TargetRegisterClass &RC) {
  unsigned Budget = MF.getSubtarget<GCNSubtarget>().getMaxNumSGPRs(MF);
  return RC.getRegisters().take_front(Budget /
                                      (getTRI(MF).getRegSizeInBits(RC) / 32));
}

MCRegister AMDGPU::chooseScratchDescriptor(const MachineFunction &MF) {
  const SIRegisterInfo &TRI = getTRI(MF);
  const TargetRegisterClass &RC = AMDGPU::SGPR_128RegClass;
  // GlobalISel asks twice, and has put the first answer into the code.
  Register Current = MF.getInfo<SIMachineFunctionInfo>()->getScratchRSrcReg();
  if (RC.contains(Current) &&
      MF.getProperties().hasProperty(
          MachineFunctionProperties::Property::Selected))
    return Current;

  auto IsFree = [&](MCRegister Reg) {
    // A graphics callee may overwrite s34 to s63, and any other s0 to s29.
    return !overlapsFrameSGPRs(MF, Reg) && !isTakenByConvention(MF, Reg) &&
           (!MF.getFrameInfo().hasCalls() ||
            TRI.getHWRegIndex(Reg) >= TRI.getHWRegIndex(AMDGPU::SGPR64));
  };
  for (MCRegister Reg : reverse(getAffordable(MF, RC)))
    if (IsFree(Reg))
      return Reg;
  for (MCRegister Reg : RC)
    if (IsFree(Reg))
      return Reg;
  return RC.getRegisters().back();
}

void AMDGPU::checkScratchDescriptor(MachineFunction &MF) {
  MCPhysReg Reg = MF.getInfo<SIMachineFunctionInfo>()->getScratchRSrcReg();
  const TargetRegisterClass &RC = AMDGPU::SGPR_128RegClass;
  if (RC.contains(Reg) && !is_contained(getAffordable(MF, RC), Reg) &&
      !MF.getFrameInfo().hasCalls())
    reportBudgetExceeded(MF, "the scratch descriptor");
}

MCRegister AMDGPU::chooseExecCopy(const MachineFunction &MF) {
  const TargetRegisterClass &RC = MF.getSubtarget<GCNSubtarget>().isWave32()
                                      ? AMDGPU::SGPR_32RegClass
                                      : AMDGPU::SGPR_64RegClass;
  ArrayRef<MCPhysReg> Candidates = getAffordable(MF, RC);
  // It is seldom used, so the smallest budgets spare only their last register.
  if (MF.getSubtarget<GCNSubtarget>().getMaxNumSGPRs(MF) < 16)
    Candidates = Candidates.take_back();
  for (MCRegister Reg : reverse(Candidates))
    if (!overlapsFrameSGPRs(MF, Reg) && !isTakenByConvention(MF, Reg))
      return Reg;
  return MCRegister();
}

/// Return the register in which \p MI saves exec, or will once it is expanded.
static Register getExecSave(const MachineInstr &MI) {
  switch (MI.getOpcode()) {
  case AMDGPU::S_OR_SAVEEXEC_B32:
  case AMDGPU::S_OR_SAVEEXEC_B64:
  case AMDGPU::S_XOR_SAVEEXEC_B32:
  case AMDGPU::S_XOR_SAVEEXEC_B64:
    return MI.getOperand(1).isImm() ? MI.getOperand(0).getReg() : Register();
  case AMDGPU::S_MOV_B32:
  case AMDGPU::S_MOV_B64:
    return MI.readsRegister(AMDGPU::EXEC, &getTRI(*MI.getMF()))
               ? MI.getOperand(0).getReg()
               : Register();
  default:
    if (MI.getOpcode() == AMDGPU::WWM_COPY ||
        SIInstrInfo::isWWMRegSpillOpcode(MI.getOpcode()))
      return MI.getMF()->getInfo<SIMachineFunctionInfo>()->getSGPRForEXECCopy();
    return Register();
  }
}

const char *AMDGPU::verifyReservedSGPRs(const MachineInstr &MI) {
  const MachineFunction &MF = *MI.getMF();
  if (overlapsFrameSGPRs(MF, getExecSave(MI)))
    return "Exec is saved in the scratch descriptor, the stack pointer or the "
           "frame pointer";

  // The rest concerns the function, and is reported at its exits.
  const auto &Info = *MF.getInfo<SIMachineFunctionInfo>();
  if (MI.isReturn())
    for (Register Ptr : {Info.getStackPtrOffsetReg(), Info.getFrameOffsetReg()})
      if (getTRI(MF).isSubRegister(Info.getScratchRSrcReg(), Ptr))
        return "The scratch descriptor overlaps the stack or frame pointer";
  return nullptr;
}

void AMDGPU::reserveImplicitInputSGPRs(CCState &CCInfo) {
  // With flat scratch, no descriptor comes first.
  const auto &ST = CCInfo.getMachineFunction().getSubtarget<GCNSubtarget>();
  for (MCPhysReg Reg :
       AMDGPU::SGPR_32RegClass.getRegisters().take_front(16).drop_front(
           ST.enableFlatScratch() ? 4 : 0))
    CCInfo.AllocateReg(Reg);
  // A prologue needs a pair that holds no argument, to save exec in.
  CCInfo.AllocateReg(AMDGPU::SGPR28_SGPR29);
}
