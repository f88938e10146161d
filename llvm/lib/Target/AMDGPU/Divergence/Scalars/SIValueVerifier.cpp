//===- SIValueVerifier.cpp - Verify the scalars that lanes share ----------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SIValueVerifier.h"
#include "Divergence/Exec/AMDGPUExecUse.h"
#include "Divergence/Exec/SIDivergentFlow.h"
#include "GCNSubtarget.h"
#include "MCTargetDesc/AMDGPUMCTargetDesc.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Support/Debug.h"

using namespace llvm;
using AMDGPU::ExecUse;

#define DEBUG_TYPE "si-value-verifier"

using BlockSet = SmallSetVector<const MachineBasicBlock *, 16>;

static bool isScalar(Register Reg, const MachineRegisterInfo &MRI) {
  // What still has a type is not selected, and means one value for each lane.
  const TargetRegisterClass *RC = Reg.isVirtual() && !MRI.getType(Reg).isValid()
                                      ? MRI.getRegClassOrNull(Reg)
                                      : nullptr;
  return RC && SIRegisterInfo::isSGPRClass(RC);
}

static const MachineInstr &skipCopies(const MachineInstr &Def) {
  const MachineRegisterInfo &MRI = Def.getMF()->getRegInfo();
  const MachineInstr *Source =
      Def.isCopy() && isScalar(Def.getOperand(1).getReg(), MRI)
          ? MRI.getUniqueVRegDef(Def.getOperand(1).getReg())
          : nullptr;
  return Source ? skipCopies(*Source) : Def;
}

/// Return true if \p MI, which writes an SGPR, gives each lane a bit.
static bool writesMask(const MachineInstr &MI) {
  return AMDGPU::getExecUse(MI).has(ExecUse::WritesLaneMask);
}

/// Return true if \p MI could be a step in merging lane masks.
static bool mayBePartOfMerge(const MachineInstr &MI) {
  switch (MI.getOpcode()) {
  case AMDGPU::S_AND_B32:
  case AMDGPU::S_AND_B64:
  case AMDGPU::S_ANDN2_B32:
  case AMDGPU::S_ANDN2_B64:
  case AMDGPU::S_NOT_B32:
  case AMDGPU::S_NOT_B64:
  case AMDGPU::S_OR_B32:
  case AMDGPU::S_OR_B64:
  case AMDGPU::S_ORN2_B32:
  case AMDGPU::S_ORN2_B64:
  case AMDGPU::S_XOR_B32:
  case AMDGPU::S_XOR_B64:
    return true;
  default:
    return MI.isPHI() || MI.isCopy() ||
           AMDGPU::getExecUse(MI).has(ExecUse::Branches);
  }
}

/// Return the instructions of \p Loop that \p Def is computed from, itself
/// included. Those that \p Follow refuses are included, but not their inputs.
static SmallSetVector<const MachineInstr *, 8>
findInputs(const MachineInstr &Def, const BlockSet &Loop,
           function_ref<bool(const MachineInstr &)> Follow) {
  const MachineRegisterInfo &MRI = Def.getMF()->getRegInfo();
  SmallSetVector<const MachineInstr *, 8> Inputs;
  Inputs.insert(&Def);
  for (unsigned Next = 0; Next != Inputs.size(); ++Next) {
    const MachineInstr &MI = *Inputs[Next];
    if (!Follow(MI))
      continue;
    for (const MachineOperand &Use : MI.all_uses()) {
      const MachineInstr *Input = Use.getReg().isVirtual()
                                      ? MRI.getUniqueVRegDef(Use.getReg())
                                      : nullptr;
      if (Input && Loop.contains(Input->getParent()))
        Inputs.insert(Input);
    }
  }
  return Inputs;
}

/// Return what is wrong with reading the SGPR that \p Def writes after \p Loop.
static const char *verifyLiveOut(const MachineInstr &Def,
                                 const BlockSet &Loop) {
  auto IsPhi = [](const MachineInstr *MI) { return MI->isPHI(); };
  auto WritesMask = [](const MachineInstr *MI) { return writesMask(*MI); };

  // A merge takes the mask of the round before from a phi, and the new bits
  // from a compare, a select of constants or exec.
  auto Logic = findInputs(Def, Loop, mayBePartOfMerge);
  auto MasksWithExec = [](const MachineInstr *MI) {
    return mayBePartOfMerge(*MI) &&
           MI->readsRegister(AMDGPU::EXEC,
                             MI->getMF()->getSubtarget().getRegisterInfo());
  };
  if (any_of(Logic, IsPhi))
    return none_of(Logic, MasksWithExec) &&
                   any_of(Logic,
                          [](const MachineInstr *MI) {
                            return is_contained(
                                {AMDGPU::S_ADD_I32, AMDGPU::S_ADD_U32,
                                 AMDGPU::S_SUB_I32, AMDGPU::S_MUL_I32},
                                MI->getOpcode());
                          })
               ? "A scalar that changes in a divergent loop is read after it"
               : nullptr;
  if (any_of(Logic, WritesMask))
    return "A lane mask of the last round of a divergent loop is read after it";

  auto All = findInputs(Def, Loop, [](const MachineInstr &) { return true; });
  if (any_of(All, IsPhi))
    return "A scalar that changes in a divergent loop is read after it";
  return nullptr;
}

static const char *verifyLoop(const MachineBasicBlock &Latch,
                              const MachineBasicBlock &Header) {
  BlockSet Loop;
  Loop.insert(&Header);
  Loop.insert(&Latch);
  for (unsigned Next = 1; Next < Loop.size(); ++Next) {
    // The guard of a kill has the form of a latch, but goes forward.
    if (Loop[Next]->isEntryBlock())
      return nullptr;
    Loop.insert(Loop[Next]->pred_begin(), Loop[Next]->pred_end());
  }

  const MachineRegisterInfo &MRI = Latch.getParent()->getRegInfo();
  auto IsAfterLoop = [&](const MachineOperand &Use) {
    const MachineInstr &User = *Use.getParent();
    // A vector phi copies its input in the predecessor.
    bool IsCopiedEarlier =
        User.isPHI() && !isScalar(User.getOperand(0).getReg(), MRI);
    return !Loop.contains(IsCopiedEarlier
                              ? User.getOperand(Use.getOperandNo() + 1).getMBB()
                              : User.getParent());
  };
  for (const MachineBasicBlock *MBB : Loop) {
    for (const MachineInstr &MI : *MBB) {
      for (const MachineOperand &Def : MI.all_defs()) {
        if (!isScalar(Def.getReg(), MRI) ||
            none_of(MRI.use_nodbg_operands(Def.getReg()), IsAfterLoop))
          continue;
        if (const char *Error = verifyLiveOut(MI, Loop)) {
          LLVM_DEBUG(dbgs() << "Read after its loop: " << MI);
          return Error;
        }
      }
    }
  }
  return nullptr;
}

/// Lanes wait at \p Join with what \p Head gave them. A scalar phi there keeps
/// only what the other lanes bring, so that must include it.
static const char *verifyJoin(const MachineBasicBlock &Head,
                              const MachineBasicBlock &Join) {
  const MachineRegisterInfo &MRI = Head.getParent()->getRegInfo();
  for (const MachineInstr &Phi : Join.phis()) {
    if (!isScalar(Phi.getOperand(0).getReg(), MRI) || Phi.getNumOperands() != 5)
      continue;
    unsigned FromHead = Phi.getOperand(2).getMBB() == &Head ? 1 : 3;
    const MachineInstr *Waiting =
        MRI.getUniqueVRegDef(Phi.getOperand(FromHead).getReg());
    const MachineInstr *Arriving =
        MRI.getUniqueVRegDef(Phi.getOperand(4 - FromHead).getReg());
    if (!Waiting || !Arriving)
      continue;
    Waiting = &skipCopies(*Waiting);
    Arriving = &skipCopies(*Arriving);

    // Either may stand for "no lane needs this".
    auto IsComputed = [](const MachineInstr *MI) {
      return !MI->isImplicitDef() && !MI->isMoveImmediate() &&
             !mayBePartOfMerge(*MI);
    };
    if (Waiting == Arriving || !IsComputed(Waiting) || !IsComputed(Arriving))
      continue;
    LLVM_DEBUG(dbgs() << "Lost at its join: " << Phi);
    return writesMask(*Arriving)
               ? "A lane mask of one side of a divergent if is read at its join"
               : "A scalar phi at a divergent join has two different values";
  }
  return nullptr;
}

const char *AMDGPU::verifyValuesAcrossBranch(const MachineInstr &MI) {
  const MachineBasicBlock &MBB = *MI.getParent();
  if (!MI.isTerminator() || !MI.getMF()->getRegInfo().isSSA())
    return nullptr;
  const auto *Target =
      find_if(MI.operands(), std::mem_fn(&MachineOperand::isMBB));
  if (Target == MI.operands_end() || MI.isUnconditionalBranch())
    return nullptr;

  if (MI.getOpcode() == AMDGPU::SI_IF || MI.getOpcode() == AMDGPU::SI_ELSE)
    return verifyJoin(MBB, *Target->getMBB());
  if (any_of(MBB.successors(), [&](const MachineBasicBlock *Succ) {
        return lanesWaitOnEdge(MBB, *Succ);
      }))
    return verifyLoop(MBB, *Target->getMBB());
  return nullptr;
}
