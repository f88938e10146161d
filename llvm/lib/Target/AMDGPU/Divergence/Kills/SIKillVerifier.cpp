//===- SIKillVerifier.cpp - Check kills and early exits -------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// These rules reject only code that is sure to hang when the lanes at a kill
/// all die. A branch on a scalar may go either way.
//
//===----------------------------------------------------------------------===//

#include "Divergence/Exec/AMDGPUExecUse.h"
#include "Divergence/Exec/SIExecQueries.h"
#include "Divergence/Kills/SIKill.h"
#include "GCNSubtarget.h"
#include "MCTargetDesc/AMDGPUMCTargetDesc.h"
#include "llvm/ADT/DepthFirstIterator.h"
#include "llvm/ADT/SetVector.h"

using namespace llvm;

static bool mayEmptyExec(const MachineInstr &MI) {
  if (!AMDGPU::isKillPseudo(MI))
    return MI.getOpcode() == AMDGPU::SI_EARLY_TERMINATE_SCC0;
  // A constant condition may spare all lanes.
  return MI.getNumExplicitOperands() != 2 || !MI.getOperand(0).isImm() ||
         MI.getOperand(0).getImm() == MI.getOperand(1).getImm();
}

/// Return where the conditional branch \p MI goes when exec is empty: to its
/// target (true), on to the next instruction (false), or either way.
static std::optional<bool> isTakenWithoutLanes(const MachineInstr &MI) {
  switch (MI.getOpcode()) {
  case AMDGPU::S_CBRANCH_EXECZ:
  case AMDGPU::S_CBRANCH_VCCZ:
  case AMDGPU::SI_ELSE:
  case AMDGPU::SI_IF:
    return true;
  case AMDGPU::S_CBRANCH_EXECNZ:
  case AMDGPU::S_CBRANCH_VCCNZ:
  case AMDGPU::SI_LOOP:
  case AMDGPU::SI_WATERFALL_LOOP:
    return false;
  default:
    return std::nullopt;
  }
}

static const MachineBasicBlock *getTarget(const MachineInstr &Branch) {
  return Branch.getOperand(Branch.getNumExplicitOperands() - 1).getMBB();
}

using BlockSet = SmallSetVector<const MachineBasicBlock *, 8>;

/// Follow a wave whose exec \p Kill has emptied. If it cannot end, \p Reached
/// holds all that it can get to.
static bool canEnd(const MachineInstr &Kill, BlockSet &Reached) {
  const MachineBasicBlock *Start = Kill.getParent();
  Reached.insert(Start);
  for (unsigned I = 0; I != Reached.size(); ++I) {
    const MachineBasicBlock *MBB = Reached[I];
    // A later kill is checked in its turn.
    if (MBB->succ_empty() ||
        (MBB->getNumber() > Start->getNumber() && any_of(*MBB, mayEmptyExec)))
      return true;

    auto IsDecided = [](const MachineInstr &MI) {
      return isTakenWithoutLanes(MI).has_value();
    };
    auto Branch = find_if(MBB->terminators(), IsDecided);
    bool AnyWay = Branch == MBB->end() || MBB->succ_size() != 2;
    for (const MachineBasicBlock *Succ : MBB->successors())
      if (AnyWay ||
          (Succ == getTarget(*Branch)) == *isTakenWithoutLanes(*Branch))
        Reached.insert(Succ);
  }
  return false;
}

static bool strandsLanes(const MachineInstr &Kill) {
  BlockSet Reached;
  if (canEnd(Kill, Reached))
    return false;

  // Lanes wait where they can skip to a block that never leads to the kill.
  df_iterator_default_set<const MachineBasicBlock *> Earlier;
  SmallVector<const MachineBasicBlock *> Joins;
  for (const auto *MBB : inverse_depth_first_ext(Kill.getParent(), Earlier))
    for (const MachineInstr &MI : MBB->terminators())
      if (MI.getOpcode() == AMDGPU::SI_IF ||
          MI.getOpcode() == AMDGPU::SI_ELSE ||
          (MI.getOpcode() == AMDGPU::S_CBRANCH_EXECZ &&
           any_of(*MBB, AMDGPU::writesExec)))
        Joins.push_back(getTarget(MI));
  erase_if(Joins, [&](auto *Join) { return Earlier.contains(Join); });
  return !Joins.empty() &&
         none_of(Joins, [&](auto *Join) { return Reached.contains(Join); });
}

static bool isEarlyExit(const MachineBasicBlock &MBB) {
  const MachineInstr &First = MBB.front();
  bool ClearsExec = First.isMoveImmediate() && AMDGPU::writesExec(First) &&
                    First.getOperand(1).isImm() &&
                    First.getOperand(1).getImm() == 0;
  auto ComesWithoutLanes = [&](const MachineInstr &MI) {
    return MI.getOpcode() == AMDGPU::S_CBRANCH_SCC0 && getTarget(MI) == &MBB &&
           (ClearsExec || AMDGPU::testsExecThroughSCC(MI));
  };
  return any_of(MBB.predecessors(), [&](const MachineBasicBlock *Pred) {
    return any_of(Pred->terminators(), ComesWithoutLanes);
  });
}

static const char *verifyEarlyExit(const MachineBasicBlock &MBB) {
  const GCNSubtarget &ST = MBB.getParent()->getSubtarget<GCNSubtarget>();
  std::optional<unsigned> Due = AMDGPU::getNullExportTarget(*MBB.getParent());
  if (!Due || ST.hasGFX90AInsts())
    return nullptr;

  auto Done = make_filter_range(MBB.instrs(), [](const MachineInstr &MI) {
    return MI.getOpcode() == AMDGPU::EXP_DONE;
  });
  if (Done.empty())
    return "The early exit lacks the done export that is due";
  if (!hasSingleElement(Done))
    return "The early exit makes more than one done export";
  auto Get = [&](unsigned Name) {
    return ST.getInstrInfo()->getNamedImmOperand(*Done.begin(), Name);
  };
  if (Get(AMDGPU::OpName::tgt) != *Due)
    return "The early exit exports to the wrong target";
  if (!AMDGPU::isGFX11Plus(ST) && !Get(AMDGPU::OpName::vm))
    return "The export of the early exit lacks the valid mask";
  return nullptr;
}

const char *AMDGPU::verifyKill(const MachineInstr &MI) {
  if (MI.getOpcode() == AMDGPU::S_ENDPGM && isEarlyExit(*MI.getParent()))
    return verifyEarlyExit(*MI.getParent());
  if (mayEmptyExec(MI) && strandsLanes(MI))
    return "A kill can empty exec in a cycle that then has no way out";
  return nullptr;
}
