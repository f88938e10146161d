//===- SIMaskVariables.cpp - One lane mask for many phis ------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SIMaskVariables.h"
#include "Divergence/Exec/AMDGPUExecUse.h"
#include "Divergence/LaneMasks/SILaneMaskFacts.h"
#include "Divergence/LaneMasks/SIMaskMerger.h"
#include "GCNSubtarget.h"
#include "MCTargetDesc/AMDGPUMCTargetDesc.h"
#include "llvm/ADT/IntEqClasses.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/CodeGen/MachineDominators.h"
#include "llvm/CodeGen/MachineIDFSSAUpdater.h"

using namespace llvm;
using namespace llvm::AMDGPU;

namespace {

/// A boolean. Constants are equal whichever register has them.
struct Boolean {
  Register Reg;
  std::optional<bool> Constant;

  explicit operator bool() const { return Reg.isValid(); }
  bool operator==(const Boolean &Other) const {
    return Constant ? Constant == Other.Constant : Reg == Other.Reg;
  }
  bool operator!=(const Boolean &Other) const { return !(*this == Other); }
};

struct Variable {
  MapVector<MachineBasicBlock *, MachineInstr *> Phis;
  /// The value that a block must leave in its lanes.
  MapVector<MachineBasicBlock *, Boolean> Assigned;

  bool conflictsWith(const Variable &Other) const;
};

/// How a block changes what its lanes hold.
struct Update {
  enum { Keep, Or, Xor, And, Replace } Kind;
  Boolean Operand;
};

/// How much of a mask matters to an instruction.
enum class Reading { EachLane, AnyActiveLane, AllBits };

class MaskVariables {
public:
  MaskVariables(MachineFunction &MF, const ExecScopes &Scopes,
                MachineDominatorTree &DT, const MachineCycleInfo &CI,
                SaluInsertionFn GetInsertionPoint)
      : MF(MF), MRI(MF.getRegInfo()), ST(MF.getSubtarget<GCNSubtarget>()),
        Scopes(Scopes), Facts(MF, Scopes), Ops(Facts.Ops), DT(DT), CI(CI),
        GetInsertionPoint(GetInsertionPoint) {}

  void run(ArrayRef<MachineInstr *> Phis);

private:
  using BlockValues = DenseMap<MachineBasicBlock *, Boolean>;

  Boolean getBoolean(const MachineOperand &MO) const;
  bool isLogic(const MachineInstr *MI) const;
  std::optional<Reading> getReading(const MachineInstr &User) const;
  void findReadings(ArrayRef<MachineInstr *> Phis);
  bool canShare(const MachineInstr &Phi) const;
  MachineInstr *findSourcePhi(const MachineOperand &MO, unsigned Depth) const;
  SmallVector<Variable, 0> formVariables(ArrayRef<MachineInstr *> Phis) const;
  BlockValues findHeldValues(const Variable &V) const;
  Update getUpdate(Boolean Held, Boolean New) const;
  void emit(MachineBasicBlock &MBB, Register Dst, Register Prev, Update U);
  void lower(const Variable &V);

  MachineFunction &MF;
  MachineRegisterInfo &MRI;
  const GCNSubtarget &ST;
  const ExecScopes &Scopes;
  const LaneMaskFacts Facts;
  const LaneMaskOps &Ops;
  MachineDominatorTree &DT;
  const MachineCycleInfo &CI;
  SaluInsertionFn GetInsertionPoint;

  DenseMap<const MachineInstr *, unsigned> PhiNumbers;
  DenseMap<Register, Reading> Readings;
  /// The lane mask that each phi becomes a copy of.
  SmallVector<std::pair<MachineInstr *, Register>> Results;
};

/// Which lanes need what a variable holds, and so which blocks must keep the
/// bits of their inactive lanes.
class Liveness {
public:
  Liveness(const Variable &V, const ExecScopes &Scopes)
      : V(V), Scopes(Scopes) {}

  void addEdge(MachineBasicBlock &Pred, MachineBasicBlock &Succ);
  void addReader(MachineBasicBlock &MBB);

  bool mustKeepInactiveLanes(const MachineBasicBlock &MBB);
  bool isDeadAtEnd(const MachineBasicBlock &MBB) {
    return !LiveOut.contains(&MBB) && !mustKeepInactiveLanes(MBB);
  }
  ArrayRef<const ExecScope *> getAwaitedScopes() const { return Awaited; }

private:
  const Variable &V;
  const ExecScopes &Scopes;
  SmallPtrSet<const MachineBasicBlock *, 8> LiveIn, LiveOut;
  SmallVector<const ExecScope *> Awaited;
  SmallDenseMap<const ExecScope *, bool> IsInAwaited;
  unsigned MinDepth = ~0U;
};

} // namespace

bool Variable::conflictsWith(const Variable &Other) const {
  return any_of(Phis, [&](auto &Phi) { return Other.Phis.count(Phi.first); }) ||
         any_of(Assigned, [&](auto &Ours) {
           Boolean Theirs = Other.Assigned.lookup(Ours.first);
           return Theirs && Theirs != Ours.second;
         });
}

void Liveness::addEdge(MachineBasicBlock &Pred, MachineBasicBlock &Succ) {
  LiveOut.insert(&Pred);
  const ExecScope *S = Scopes.getScopeAwaited(Pred, Succ);
  if (S && IsInAwaited.try_emplace(S, true).second) {
    Awaited.push_back(S);
    MinDepth = std::min(MinDepth, S->Depth);
  }
}

void Liveness::addReader(MachineBasicBlock &MBB) {
  SmallVector<MachineBasicBlock *> Stack = {&MBB};
  while (!Stack.empty()) {
    MachineBasicBlock *Top = Stack.pop_back_val();
    if (V.Phis.count(Top) || !LiveIn.insert(Top).second)
      continue;
    for (MachineBasicBlock *Pred : Top->predecessors()) {
      addEdge(*Pred, *Top);
      if (!V.Assigned.count(Pred))
        Stack.push_back(Pred);
    }
  }
}

bool Liveness::mustKeepInactiveLanes(const MachineBasicBlock &MBB) {
  SmallVector<const ExecScope *> Path;
  const ExecScope *S = Scopes.getScope(MBB);
  for (; S->Depth >= MinDepth && !IsInAwaited.contains(S); S = S->Parent)
    Path.push_back(S);
  bool Result = IsInAwaited.lookup(S);
  for (const ExecScope *Inner : Path)
    IsInAwaited[Inner] = Result;
  return Result;
}

/// The result is false if \p MO is undefined.
Boolean MaskVariables::getBoolean(const MachineOperand &MO) const {
  const MachineInstr *Def = Facts.getDef(MO);
  if (!Def || Def->isImplicitDef())
    return {};
  return {Facts.skipCopies(MO.getReg()), Facts.getConstant(MO)};
}

bool MaskVariables::isLogic(const MachineInstr *MI) const {
  return MI && is_contained({Ops.Or, Ops.Xor, Ops.And}, MI->getOpcode());
}

/// Return how much of a mask \p User looks at, or nothing if it only passes the
/// bits on to its result.
std::optional<Reading>
MaskVariables::getReading(const MachineInstr &User) const {
  if (SIInstrInfo::isVALU(User) || isKillPseudo(User) ||
      is_contained({SI_IF, SI_IF_BREAK}, User.getOpcode()))
    return Reading::EachLane;
  bool IsLogic = Ops.isBinary(User.getOpcode()) || User.getOpcode() == Ops.Not;
  if (User.getOpcode() == Ops.And && User.readsRegister(Ops.Exec, nullptr))
    return Reading::AnyActiveLane;
  if ((IsLogic || User.isPHI() || User.isFullCopy()) &&
      Facts.getDef(User.getOperand(0)))
    return std::nullopt;
  return Reading::AllBits;
}

/// Find how much is read of each mask that is made from \p Phis.
void MaskVariables::findReadings(ArrayRef<MachineInstr *> Phis) {
  SmallVector<Register> Masks;
  auto Add = [&](const MachineInstr &Def) {
    Register Reg = Def.getOperand(0).getReg();
    if (Readings.try_emplace(Reg, Reading::EachLane).second)
      Masks.push_back(Reg);
  };
  for (const MachineInstr *Phi : Phis)
    Add(*Phi);
  SmallVector<std::pair<Register, Reading>> Reads;
  for (unsigned I = 0; I != Masks.size(); ++I) {
    for (const MachineInstr &User : MRI.use_nodbg_instructions(Masks[I])) {
      if (std::optional<Reading> R = getReading(User))
        Reads.emplace_back(Masks[I], *R);
      else
        Add(User);
    }
  }

  while (!Reads.empty()) {
    auto [Reg, R] = Reads.pop_back_val();
    auto Known = Readings.find(Reg);
    if (Known == Readings.end() || Known->second >= R)
      continue;
    Known->second = R;
    for (const MachineOperand &MO : MRI.getVRegDef(Reg)->all_uses())
      Reads.emplace_back(MO.getReg(), R);
  }
}

bool MaskVariables::canShare(const MachineInstr &Phi) const {
  // After a uniform loop, sharing would cost a merge in each of its rounds.
  const MachineBasicBlock &MBB = *Phi.getParent();
  for (const MachineBasicBlock *Pred : MBB.predecessors())
    if (const MachineCycle *Cycle = CI.getCycle(Pred);
        Cycle && !Cycle->contains(CI.getCycle(&MBB)) &&
        !Scopes.getScopeAwaited(*Pred, MBB))
      return false;

  // The bits of other phis must stay out of what is read as one boolean. That
  // includes the undefined lanes of a phi of one value and undef, which may
  // count as uniform.
  Reading R = Readings.at(Phi.getOperand(0).getReg());
  if (R != Reading::AnyActiveLane)
    return R == Reading::EachLane;
  Boolean Only;
  bool HasUndef = false;
  for (unsigned I = 1, E = Phi.getNumOperands(); I != E; I += 2) {
    Boolean B = getBoolean(Phi.getOperand(I));
    if (B.Reg == Phi.getOperand(0).getReg())
      continue;
    if (B && Only && B != Only)
      return true;
    HasUndef |= !B;
    Only = B ? B : Only;
  }
  return !HasUndef;
}

/// Return the phi that \p MO is, or is made from by \p Depth operations.
MachineInstr *MaskVariables::findSourcePhi(const MachineOperand &MO,
                                           unsigned Depth) const {
  MachineInstr *Def = Facts.getDef(MO);
  if (Depth == 0)
    return PhiNumbers.contains(Def) ? Def : nullptr;
  if (!isLogic(Def))
    return nullptr;
  MachineInstr *Phi = findSourcePhi(Def->getOperand(1), Depth - 1);
  return Phi ? Phi : findSourcePhi(Def->getOperand(2), Depth - 1);
}

SmallVector<Variable, 0>
MaskVariables::formVariables(ArrayRef<MachineInstr *> Phis) const {
  SmallVector<Variable, 0> Variables(Phis.size());
  BitVector CanShare;
  for (auto [V, Phi] : zip(Variables, Phis)) {
    CanShare.push_back(canShare(*Phi));
    V.Phis[Phi->getParent()] = Phi;
    for (unsigned I = 1, E = Phi->getNumOperands(); I != E; I += 2)
      if (Boolean B = getBoolean(Phi->getOperand(I)))
        V.Assigned[Phi->getOperand(I + 1).getMBB()] = B;
  }

  IntEqClasses Classes(Phis.size());
  auto Share = [&](unsigned Small, unsigned Large) {
    if (!CanShare[Small] || !CanShare[Large])
      return;
    Small = Classes.findLeader(Small);
    Large = Classes.findLeader(Large);
    if (Variables[Small].Assigned.size() > Variables[Large].Assigned.size())
      std::swap(Small, Large);
    if (Small == Large || Variables[Small].conflictsWith(Variables[Large]))
      return;
    Variable From = std::exchange(Variables[Small], {});
    for (auto &Phi : From.Phis)
      Variables[Large].Phis.insert(Phi);
    for (auto &Assignment : From.Assigned)
      Variables[Large].Assigned.insert(Assignment);
    if (Classes.join(Small, Large) == Small)
      std::swap(Variables[Small], Variables[Large]);
  };

  for (unsigned Depth : {0, 1}) {
    for (auto [Number, Phi] : enumerate(Phis))
      for (unsigned I = 1, E = Phi->getNumOperands(); I != E; I += 2)
        if (MachineInstr *Source = findSourcePhi(Phi->getOperand(I), Depth))
          Share(Number, PhiNumbers.at(Source));
  }
  erase_if(Variables, [](const Variable &V) { return V.Phis.empty(); });
  return Variables;
}

/// Return what the active lanes hold on entry to each block that assigns \p V,
/// and to some others. It is false where that depends on the path.
MaskVariables::BlockValues
MaskVariables::findHeldValues(const Variable &V) const {
  SmallSetVector<MachineBasicBlock *, 8> Region;
  MachineDomTreeNode *Top = nullptr;
  for (MachineBasicBlock *MBB : make_first_range(V.Assigned)) {
    Region.insert(MBB);
    for (Top = Top ? Top : DT.getNode(MBB);
         !DT.dominates(Top, DT.getNode(MBB));)
      Top = Top->getIDom();
  }

  BlockValues Held;
  for (unsigned I = 0; I != Region.size(); ++I) {
    MachineBasicBlock *MBB = Region[I];
    if (MachineInstr *Phi = V.Phis.lookup(MBB))
      Held[MBB] = {Phi->getOperand(0).getReg(), std::nullopt};
    else if (MBB == Top->getBlock())
      Held[MBB] = {};
    else
      Region.insert(MBB->pred_begin(), MBB->pred_end());
  }

  SmallVector<MachineBasicBlock *> Stack;
  copy_if(Region, std::back_inserter(Stack), [&](MachineBasicBlock *MBB) {
    return Held.contains(MBB) || V.Assigned.count(MBB);
  });
  while (!Stack.empty()) {
    MachineBasicBlock *MBB = Stack.pop_back_val();
    Boolean Out = V.Assigned.lookup(MBB);
    if (!Out)
      Out = Held.lookup(MBB);
    for (MachineBasicBlock *Succ : MBB->successors()) {
      if (!Region.contains(Succ) || V.Phis.count(Succ))
        continue;
      auto [In, IsFirst] = Held.try_emplace(Succ, Out);
      if (!IsFirst && (!In->second || In->second == Out))
        continue;
      if (!IsFirst)
        In->second = {};
      Stack.push_back(Succ);
    }
  }
  return Held;
}

Update MaskVariables::getUpdate(Boolean Held, Boolean New) const {
  if (!Held)
    return {Update::Replace, New};
  if (Held == New)
    return {Update::Keep, New};
  if (New.Constant)
    return {Update::Replace, New};
  if (Held.Constant)
    return {*Held.Constant ? Update::And : Update::Or, New};

  const MachineInstr *Def = MRI.getUniqueVRegDef(New.Reg);
  if (!isLogic(Def))
    return {Update::Replace, New};
  for (unsigned I : {1, 2}) {
    Boolean Other = getBoolean(Def->getOperand(3 - I));
    if (Other && getBoolean(Def->getOperand(I)) == Held)
      return {Def->getOpcode() == Ops.Or    ? Update::Or
              : Def->getOpcode() == Ops.Xor ? Update::Xor
                                            : Update::And,
              Other};
  }
  return {Update::Replace, New};
}

void MaskVariables::emit(MachineBasicBlock &MBB, Register Dst, Register Prev,
                         Update U) {
  Register X = U.Operand.Reg;
  MaskMerger Merger(MBB, GetInsertionPoint(MBB, X), {}, {ST.getBoolRC(), LLT()},
                    /*MarkSCCDead=*/true);
  MaskMerger::Input Value{X, U.Operand.Constant, Facts.isConfinedTo(X, MBB)};
  if (U.Kind == Update::And)
    Merger.andIn(Dst, Prev, Value);
  else if (U.Kind == Update::Or)
    Merger.orIn(Dst, Prev, Value);
  else if (U.Kind == Update::Xor)
    Merger.xorIn(Dst, Prev, Value);
  else
    Merger.replace(Dst, {Prev}, Value);
}

void MaskVariables::lower(const Variable &V) {
  Liveness Live(V, Scopes);
  for (auto [MBB, Phi] : V.Phis)
    for (unsigned I = 1, E = Phi->getNumOperands(); I != E; I += 2)
      if (getBoolean(Phi->getOperand(I)))
        Live.addEdge(*Phi->getOperand(I + 1).getMBB(), *MBB);

  // If no lane waits, the masks pass whole and there is nothing to save.
  BlockValues Held;
  if (!Live.getAwaitedScopes().empty())
    Held = findHeldValues(V);
  SmallVector<Update> Updates;
  for (auto [MBB, New] : V.Assigned) {
    Updates.push_back(getUpdate(Held.lookup(MBB), New));
    if (Updates.back().Kind != Update::Replace)
      Live.addReader(*MBB);
  }

  MachineIDFSSAUpdater SSA(MF, MRI.createVirtualRegister(ST.getBoolRC()));
  SmallVector<Register> Merged(Updates.size());
  for (auto [Assignment, U, Dst] : zip(V.Assigned, Updates, Merged)) {
    auto [MBB, New] = Assignment;
    MRI.clearKillFlags(New.Reg);
    MRI.clearKillFlags(U.Operand.Reg);
    if (!Live.mustKeepInactiveLanes(*MBB)) {
      SSA.addAvailableValue(MBB, New.Reg);
    } else if (U.Kind != Update::Keep) {
      Dst = MRI.createVirtualRegister(ST.getBoolRC());
      SSA.addAvailableValue(MBB, Dst);
      SSA.addUseBlock(MBB);
    }
  }

  auto EndRangeAbove = [&](MachineBasicBlock &MBB) {
    for (MachineBasicBlock *Pred : MBB.predecessors())
      if (Live.isDeadAtEnd(*Pred))
        SSA.addUndefinedValue(Pred);
  };
  for (const ExecScope *S : Live.getAwaitedScopes())
    if (S->Header)
      EndRangeAbove(*S->Header);
  for (MachineBasicBlock *MBB : make_first_range(V.Phis)) {
    EndRangeAbove(*MBB);
    SSA.addUseBlock(MBB);
  }
  SSA.calculate();

  for (auto [MBB, U, Dst] : zip(make_first_range(V.Assigned), Updates, Merged))
    if (Dst)
      emit(*MBB, Dst, SSA.getValueInMiddleOfBlock(MBB), U);
  for (auto [MBB, Phi] : V.Phis)
    Results.emplace_back(Phi, SSA.getValueInMiddleOfBlock(MBB));
}

void MaskVariables::run(ArrayRef<MachineInstr *> Phis) {
  DT.getBase().updateDFSNumbers();
  for (auto [Number, Phi] : enumerate(Phis))
    PhiNumbers[Phi] = Number;
  findReadings(Phis);
  for (const Variable &V : formVariables(Phis))
    lower(V);

  for (auto [Phi, Mask] : Results) {
    MachineBasicBlock &MBB = *Phi->getParent();
    Register Dst = Phi->getOperand(0).getReg();
    Phi->eraseFromParent();
    MRI.setRegClass(Dst, ST.getBoolRC());
    BuildMI(MBB, MBB.getFirstNonPHI(), {}, ST.getInstrInfo()->get(AMDGPU::COPY),
            Dst)
        .addReg(Mask);
  }
}

bool AMDGPU::lowerPhisAsVariables(MachineFunction &MF,
                                  ArrayRef<MachineInstr *> Phis,
                                  MachineDominatorTree &DT,
                                  const MachineCycleInfo &CI,
                                  SaluInsertionFn GetInsertionPoint) {
  std::unique_ptr<ExecScopes> Scopes = ExecScopes::compute(MF);
  if (Scopes)
    MaskVariables(MF, *Scopes, DT, CI, GetInsertionPoint).run(Phis);
  return Scopes != nullptr;
}
