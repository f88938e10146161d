//===- SIExecScopes.cpp - The nesting of exec masks -----------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SIExecScopes.h"
#include "Divergence/Exec/AMDGPUEmptyExec.h"
#include "Divergence/Exec/SIExecQueries.h"
#include "GCNSubtarget.h"
#include "MCTargetDesc/AMDGPUMCTargetDesc.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/Support/Debug.h"

using namespace llvm;
using namespace llvm::AMDGPU;

#define DEBUG_TYPE "si-exec-scopes"

static MachineInstr *findTerminator(MachineBasicBlock &MBB, unsigned Opcode) {
  for (MachineInstr &MI : MBB.terminators())
    if (MI.getOpcode() == Opcode)
      return &MI;
  return nullptr;
}

/// Return the branch that closes a divergent loop in \p MBB. The guard of a
/// kill has the same opcode, but no lane leaves by it, so it is a uniform
/// branch.
static MachineInstr *findLoopBranch(MachineBasicBlock &MBB) {
  MachineInstr *Branch = findTerminator(MBB, AMDGPU::SI_LOOP);
  if (!Branch)
    return nullptr;
  const MachineRegisterInfo &MRI = MBB.getParent()->getRegInfo();
  Register Leaving = MRI.getTargetRegisterInfo()->lookThruCopyLike(
      Branch->getOperand(0).getReg(), &MRI);
  const MachineInstr *Def =
      Leaving.isVirtual() ? MRI.getUniqueVRegDef(Leaving) : nullptr;
  bool IsGuard = Def && Def->isMoveImmediate() && Def->getOperand(1).isImm() &&
                 Def->getOperand(1).getImm() == 0 &&
                 Branch->getOperand(1).getMBB()->pred_size() == 1;
  return IsGuard ? nullptr : Branch;
}

ExecScope *ExecScopes::open(const ExecScope *Parent, MachineInstr &Branch) {
  MachineBasicBlock &MBB = *Branch.getParent();
  if (MBB.succ_size() != 2 || OfBranch.contains(&MBB))
    return nullptr;
  ExecScope &S = Scopes.emplace_back();
  S.Parent = Parent;
  S.Depth = Parent->Depth + 1;
  S.Branch = &Branch;
  if (Branch.getOpcode() == AMDGPU::SI_LOOP) {
    S.Header = Branch.getOperand(1).getMBB();
    S.Join = MBB.succ_begin()[*MBB.succ_begin() == S.Header];
  } else {
    S.Join = Branch.getOperand(2).getMBB();
  }
  OfBranch[&MBB] = &S;
  return &S;
}

/// Return the scope that the wave is in when it arrives at \p Succ.
const ExecScope *ExecScopes::getScopeOnEdge(MachineBasicBlock &Pred,
                                            MachineBasicBlock &Succ) const {
  const ExecScope *Opened = OfBranch.lookup(&Pred);
  return Opened ? Opened : getScope(Pred);
}

/// Find the scope of \p MBB from its forward edges.
bool ExecScopes::enter(MachineBasicBlock &MBB) {
  const ExecScope *S = MBB.isEntryBlock() ? &Scopes.front() : nullptr;
  MachineInstr *Loop = nullptr;
  for (MachineBasicBlock *Pred : MBB.predecessors()) {
    if (MachineInstr *MI = findLoopBranch(*Pred);
        MI && MI->getOperand(1).getMBB() == &MBB) {
      if (std::exchange(Loop, MI))
        return false;
    } else if (getScope(*Pred)) {
      const ExecScope *Arriving = getScopeOnEdge(*Pred, MBB);
      if (S && S != Arriving)
        return false;
      S = Arriving;
    }
  }
  if (!S)
    return false;

  unsigned Restores = count_if(MBB, [](const MachineInstr &MI) {
    return MI.getOpcode() == AMDGPU::SI_END_CF ||
           MI.getOpcode() == AMDGPU::SI_ELSE;
  });
  // A join that is `unreachable` has no restore.
  bool IsJoin = S->Join == &MBB;
  if (Restores != IsJoin && (Restores || !MBB.succ_empty()))
    return false;
  if (IsJoin)
    S = S->Parent;
  if (Loop && (IsJoin || !(S = open(S, *Loop))))
    return false;
  ScopeOf[MBB.getNumber()] = S;

  MachineInstr *If = findTerminator(MBB, AMDGPU::SI_IF);
  if (!If)
    If = findTerminator(MBB, AMDGPU::SI_ELSE);
  return !If || open(S, *If);
}

void ExecScopes::numberScopes() {
  DenseMap<const ExecScope *, unsigned> Size, Next;
  for (const ExecScope &S : reverse(Scopes)) {
    unsigned Own = ++Size[&S];
    Size[S.Parent] += Own;
  }
  for (ExecScope &S : Scopes) {
    S.First = Next[S.Parent];
    S.Last = S.First + Size[&S] - 1;
    Next[S.Parent] = S.Last + 1;
    Next[&S] = S.First + 1;
  }
}

void ExecScopes::findFidelities() {
  const MachineFunction &MF = *Blocks.front()->getParent();
  const bool CallsMayKill = callsMayKill(MF.getFunction());
  HasHelperLanes = MF.getFunction().hasFnAttribute("amdgpu-ps-wqm-outputs");
  Waterfalls.resize(MF.getNumBlockIDs());
  bool IsWidened = false;
  SmallPtrSet<const ExecScope *, 8> Confined;
  auto Confine = [&](const ExecScope *S) {
    while (S && Confined.insert(S).second)
      S = S->Parent;
  };

  for (const MachineBasicBlock *MBB : Blocks) {
    for (const MachineInstr &MI : *MBB) {
      ExecUse Use = getExecUse(MI);
      // A strict mode reaches back to all that its value is computed from.
      IsWidened |= Use.has(ExecUse::WidensExec);
      HasHelperLanes |= Use.has(ExecUse::NeedsHelpers);
      if (Use.has(ExecUse::Kills | ExecUse::Demotes) ||
          (MI.isCall() && CallsMayKill))
        Confine(getScope(*MBB));
      else if (writesExec(MI) &&
               !is_contained({SI_IF, SI_ELSE, SI_LOOP, SI_END_CF},
                             MI.getOpcode()))
        Waterfalls.set(MBB->getNumber());
    }
  }
  if (HasHelperLanes)
    Confine(&Scopes.front());

  for (ExecScope &S : Scopes) {
    if (IsWidened)
      S.Fidelity = ExecFidelity::None;
    else if (Confined.contains(&S))
      S.Fidelity = ExecFidelity::Confined;
    LLVM_DEBUG(if (S.Branch && S.Fidelity != ExecFidelity::Exact) dbgs()
               << "Exec may differ from the scope that ends at "
               << printMBBReference(*S.Join) << '\n');
  }
}

std::unique_ptr<ExecScopes> ExecScopes::compute(MachineFunction &MF) {
  auto Result = std::make_unique<ExecScopes>();
  append_range(Result->Blocks,
               ReversePostOrderTraversal<MachineFunction *>(&MF));
  if (Result->Blocks.size() != MF.size())
    return nullptr;
  Result->Scopes.emplace_back();
  Result->ScopeOf.resize(MF.getNumBlockIDs());
  Result->Order.resize(MF.getNumBlockIDs());
  for (auto [Index, MBB] : enumerate(Result->Blocks)) {
    Result->Order[MBB->getNumber()] = Index;
    if (!Result->enter(*MBB))
      return nullptr;
  }

  // No back edge may leave its scope, or lead to a restore.
  for (MachineBasicBlock *MBB : Result->Blocks) {
    const ExecScope *Opened = Result->OfBranch.lookup(MBB);
    if (findLoopBranch(*MBB) && Opened != Result->getScope(*MBB))
      return nullptr;
    for (MachineBasicBlock *Succ : MBB->successors())
      if (Result->getOrder(*Succ) <= Result->getOrder(*MBB) &&
          Result->getScopeOnEdge(*MBB, *Succ) != Result->getScope(*Succ))
        return nullptr;
  }
  Result->numberScopes();
  Result->findFidelities();
  return Result;
}
