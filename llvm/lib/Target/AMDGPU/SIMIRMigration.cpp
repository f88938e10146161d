//===- SIMIRMigration.cpp - Read MIR of earlier releases ------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SIMIRMigration.h"
#include "Divergence/Exec/AMDGPUExecUse.h"
#include "MCTargetDesc/AMDGPUMCTargetDesc.h"
#include "llvm/CodeGen/GlobalISel/GenericMachineInstrs.h"
#include "llvm/CodeGen/TargetInstrInfo.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

using namespace llvm;

/// Return true if \p ID is convergent, and was not in LLVM 19.1.7.
static bool hasBecomeConvergent(LLVMContext &Context, Intrinsic::ID ID) {
  switch (ID) {
  case Intrinsic::amdgcn_ds_ordered_add:
  case Intrinsic::amdgcn_ds_ordered_swap:
  case Intrinsic::amdgcn_exp:
  case Intrinsic::amdgcn_exp_compr:
  case Intrinsic::amdgcn_exp_row:
  case Intrinsic::amdgcn_inverse_ballot:
  case Intrinsic::amdgcn_s_sendmsg:
  case Intrinsic::amdgcn_s_sendmsg_rtn:
  case Intrinsic::amdgcn_s_sendmsghalt:
  case Intrinsic::amdgcn_s_setreg:
  case Intrinsic::amdgcn_s_sleep_var:
  case Intrinsic::amdgcn_s_ttracedata:
    return true;
  default:
    return AMDGPU::lookupExecUse(Context, ID)
        .value_or(AMDGPU::ExecUse::PerLane)
        .has(AMDGPU::ExecUse::ReadsQuad);
  }
}

/// The opcode of a generic intrinsic call repeats the attributes of its callee.
static void migrateIntrinsic(MachineInstr &MI) {
  const MachineFunction &MF = *MI.getMF();
  auto *Callee =
      find_if(MI.operands(), std::mem_fn(&MachineOperand::isIntrinsicID));
  if (Callee == MI.operands_end() ||
      !hasBecomeConvergent(MF.getFunction().getContext(),
                           Callee->getIntrinsicID()))
    return;
  MI.setDesc(MF.getSubtarget().getInstrInfo()->get(
      cast<GIntrinsic>(MI).hasSideEffects()
          ? TargetOpcode::G_INTRINSIC_CONVERGENT_W_SIDE_EFFECTS
          : TargetOpcode::G_INTRINSIC_CONVERGENT));
}

void AMDGPU::migrateMIR(MachineFunction &MF) {
  for (MachineBasicBlock &MBB : MF) {
    for (MachineInstr &MI : MBB) {
      if (isa<GIntrinsic>(MI))
        migrateIntrinsic(MI);
      else if ((MI.getOpcode() == AMDGPU::S_QUADMASK_B32 ||
                MI.getOpcode() == AMDGPU::S_QUADMASK_B64) &&
               !MI.definesRegister(AMDGPU::SCC, /*TRI=*/nullptr))
        MI.addRegisterDead(AMDGPU::SCC, MF.getSubtarget().getRegisterInfo(),
                           /*AddIfNotFound=*/true);
    }
  }
}
