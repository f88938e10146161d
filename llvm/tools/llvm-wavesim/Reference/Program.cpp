//===- Program.cpp - What is known ahead of any launch --------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Block positions, value slots, and the lanes that each instruction needs.
///
//===----------------------------------------------------------------------===//

#include "Reference/Program.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/InstructionSimplify.h"
#include "llvm/Analysis/PostDominators.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

using namespace llvm;
using namespace llvm::wavesim;

/// Places the blocks of \p Region, or of the function if it is null. Without
/// the edges to \p Start, and with each child cycle taken as one node that its
/// header names, the region has no cycle: reverse post-order sorts it.
void FunctionPlan::placeBlocks(const Cycle *Region, const BasicBlock *Start) {
  auto GetChild = [&](const BasicBlock *BB) -> const Cycle * {
    const Cycle *C = Cycles.getCycle(BB);
    if (C == Region)
      return nullptr;
    while (C->getParentCycle() != Region)
      C = C->getParentCycle();
    return C;
  };

  struct Visit {
    const BasicBlock *Node;
    SmallVector<BasicBlock *, 2> Successors;
  };
  SmallVector<Visit> Stack;
  SmallVector<const BasicBlock *> PostOrder;
  DenseSet<const BasicBlock *> Seen;
  auto Enter = [&](const BasicBlock *BB) {
    const Cycle *Child = GetChild(BB);
    const BasicBlock *Node = Child ? Child->getHeader() : BB;
    if (!Seen.insert(Node).second)
      return;
    Stack.push_back({Node, {}});
    if (Child)
      Child->getExitBlocks(Stack.back().Successors);
    else
      append_range(Stack.back().Successors,
                   successors(const_cast<BasicBlock *>(BB)));
  };

  Enter(Start);
  while (!Stack.empty()) {
    if (Stack.back().Successors.empty()) {
      PostOrder.push_back(Stack.pop_back_val().Node);
      continue;
    }
    const BasicBlock *Next = Stack.back().Successors.pop_back_val();
    if (!Region || Region->contains(Cycles.getCycle(Next)))
      Enter(Next);
  }

  for (const BasicBlock *Node : reverse(PostOrder)) {
    if (const Cycle *Child = GetChild(Node)) {
      placeBlocks(Child, Node);
      RepeatPositions[Child] = Blocks.size();
    } else {
      Positions[Node] = Blocks.size();
    }
    Blocks.push_back(Node);
  }
}

unsigned FunctionPlan::getPosition(const BasicBlock *From,
                                   const BasicBlock *To) const {
  unsigned Position = Positions.at(To);
  if (Position > Positions.at(From))
    return Position;
  return RepeatPositions.at(Cycles.getCycle(To));
}

/// Return \p V, or what it is plain that it equals. \p Assumed has the phis
/// that are taken to keep their first value, until that is disproved.
static Value *fold(Value *V, DenseMap<Value *, Value *> &Assumed,
                   unsigned Depth = 6) {
  if (Value *Same = Assumed.lookup(V))
    return Same;
  auto *I = dyn_cast<Instruction>(V);
  if (!I || !Depth)
    return V;
  if (auto *Phi = dyn_cast<PHINode>(I)) {
    const Use *First = find_if(Phi->incoming_values(), IsaPred<ConstantInt>);
    if (First == Phi->op_end())
      First = Phi->op_begin();
    Assumed[Phi] = *First;
    bool Holds = all_of(Phi->incoming_values(), [&](Value *In) {
      return In == *First || fold(In, Assumed, Depth - 1) == *First;
    });
    Assumed.erase(Phi);
    return Holds ? First->get() : V;
  }
  SmallVector<Value *> Operands;
  for (Value *Operand : I->operands())
    Operands.push_back(fold(Operand, Assumed, Depth - 1));
  Value *Simpler =
      simplifyInstructionWithOperands(I, Operands, I->getDataLayout());
  return Simpler ? Simpler : V;
}

/// Return the successor that all lanes take from \p BB, if that is plain.
static const BasicBlock *findOnlyWayOn(const BasicBlock &BB) {
  const Instruction *End = BB.getTerminator();
  if (!isa<BranchInst, SwitchInst>(End) || End->getNumSuccessors() < 2)
    return nullptr;
  DenseMap<Value *, Value *> Assumed;
  auto *Known = dyn_cast<ConstantInt>(fold(End->getOperand(0), Assumed));
  if (!Known)
    return nullptr;
  if (const auto *Switch = dyn_cast<SwitchInst>(End))
    return Switch->findCaseValue(Known)->getCaseSuccessor();
  return End->getSuccessor(Known->isZero());
}

static bool canReach(const BasicBlock *From, const Cycle &C) {
  SmallSetVector<const BasicBlock *, 8> Seen;
  Seen.insert(From);
  for (unsigned I = 0; I != Seen.size(); ++I) {
    const BasicBlock *Only = findOnlyWayOn(*Seen[I]);
    for (const BasicBlock *Next : successors(Seen[I])) {
      if (Only && Next != Only)
        continue;
      if (Next == C.getHeader())
        return true;
      if (C.contains(Next))
        Seen.insert(Next);
    }
  }
  return false;
}

bool FunctionPlan::hasUncertainCycles(const BasicBlock *BB) const {
  auto [Known, IsNew] = UncertainCycles.try_emplace(BB, false);
  if (IsNew)
    for (const Cycle *C = Cycles.getCycle(BB); C; C = C->getParentCycle())
      Known->second |= !C->isReducible() ||
                       (!canReach(BB, *C) && canReach(C->getHeader(), *C));
  return Known->second;
}

std::optional<ImageForm> wavesim::getImageForm(const Instruction &I) {
  auto *Call = dyn_cast<IntrinsicInst>(&I);
  StringRef Name = Call ? Call->getCalledFunction()->getName() : "";
  if (!Name.consume_front("llvm.amdgcn.image."))
    return std::nullopt;
  return ImageForm::parse(Name);
}

static Intrinsic::ID getIntrinsicID(const Instruction &I) {
  auto *Call = dyn_cast<IntrinsicInst>(&I);
  return Call ? Call->getIntrinsicID() : Intrinsic::not_intrinsic;
}

/// Whether \p I means something in a lane that is not active, and can do no
/// harm there.
static bool suitsInactiveLanes(const Instruction &I) {
  switch (getIntrinsicID(I)) {
  case Intrinsic::amdgcn_set_inactive:
  case Intrinsic::amdgcn_mbcnt_lo:
  case Intrinsic::amdgcn_mbcnt_hi:
  case Intrinsic::amdgcn_readlane:
  case Intrinsic::amdgcn_writelane:
  case Intrinsic::amdgcn_ds_bpermute:
  case Intrinsic::amdgcn_ds_swizzle:
  case Intrinsic::amdgcn_mov_dpp:
  case Intrinsic::amdgcn_mov_dpp8:
  case Intrinsic::amdgcn_update_dpp:
  case Intrinsic::amdgcn_permlane16:
  case Intrinsic::amdgcn_permlanex16:
  case Intrinsic::amdgcn_permlane64:
  case Intrinsic::minnum:
  case Intrinsic::maxnum:
    return true;
  default:
    return !I.isIntDivRem() &&
           isa<BinaryOperator, UnaryOperator, CastInst, CmpInst, SelectInst,
               ExtractElementInst, InsertElementInst, MinMaxIntrinsic>(I);
  }
}

bool FunctionPlan::mayBranchToScalarEffect(const BasicBlock *BB) const {
  auto [Known, IsNew] = BranchesToScalarEffect.try_emplace(BB, false);
  if (!IsNew)
    return Known->second;
  PostDominatorTree PDT(const_cast<Function &>(*BB->getParent()));
  return Known->second = any_of(depth_first(BB), [&](const BasicBlock *Next) {
           return !PDT.dominates(Next, BB) &&
                  any_of(*Next, [](const Instruction &I) {
                    return is_contained({Intrinsic::amdgcn_s_sendmsg,
                                         Intrinsic::amdgcn_s_setreg},
                                        getIntrinsicID(I));
                  });
         });
}

void FunctionPlan::findLaneModes(const Function &F) {
  SmallVector<const Value *> ForQuads, ForQuadsIfAny, ForWave, ForStrict;
  for (const Instruction &I : instructions(F)) {
    switch (getIntrinsicID(I)) {
    case Intrinsic::amdgcn_wqm:
      ForQuads.push_back(&I);
      break;
    case Intrinsic::amdgcn_set_inactive:
      ForStrict.push_back(I.getOperand(1));
      [[fallthrough]];
    case Intrinsic::amdgcn_softwqm:
      ForQuadsIfAny.push_back(&I);
      break;
    case Intrinsic::amdgcn_wwm:
    case Intrinsic::amdgcn_strict_wwm:
      ForWave.push_back(I.getOperand(0));
      [[fallthrough]];
    case Intrinsic::amdgcn_strict_wqm:
      ForStrict.push_back(I.getOperand(0));
      break;
    case Intrinsic::amdgcn_kill:
    case Intrinsic::amdgcn_wqm_demote:
      Kills = true;
      break;
    default:
      if (std::optional<ImageForm> Form = getImageForm(I);
          Form && Form->hasImplicitDerivatives() &&
          F.getCallingConv() == CallingConv::AMDGPU_PS)
        ForQuads.push_back(&I);
    }
  }
  if (!ForQuads.empty())
    ForQuads.append(ForQuadsIfAny);
  while (!ForQuads.empty())
    if (auto *I = dyn_cast<Instruction>(ForQuads.pop_back_val());
        I && WholeQuad.insert(I).second)
      append_range(ForQuads, I->operand_values());
  // The first operand of set.inactive is that of the active lanes.
  while (!ForStrict.empty())
    if (auto *I = dyn_cast<Instruction>(ForStrict.pop_back_val());
        I && InStrictMode.insert(I).second)
      append_range(ForStrict, drop_begin(I->operand_values(),
                                         getIntrinsicID(*I) ==
                                             Intrinsic::amdgcn_set_inactive));
  while (!ForWave.empty())
    if (auto *I = dyn_cast<Instruction>(ForWave.pop_back_val());
        I && suitsInactiveLanes(*I) && InWholeWave.insert(I).second &&
        getIntrinsicID(*I) != Intrinsic::amdgcn_set_inactive)
      append_range(ForWave, I->operand_values());
}

Expected<std::unique_ptr<FunctionPlan>> FunctionPlan::create(const Function &F,
                                                             Program &P) {
  auto Plan = std::make_unique<FunctionPlan>();
  auto AddSlot = [&](const Value &V) -> Error {
    Expected<const Layout &> L = P.getLayout(V.getType());
    if (!L)
      return L.takeError();
    unsigned Size = L->Fields.size();
    Plan->Slots[&V] = {Plan->NumScalars, Size};
    Plan->NumScalars = SaturatingAdd(Plan->NumScalars, Size);
    return Error::success();
  };
  for (const Argument &Arg : F.args())
    if (Error E = AddSlot(Arg))
      return std::move(E);
  for (const Instruction &I : instructions(F))
    if (Error E = AddSlot(I))
      return std::move(E);

  Plan->Cycles.compute(const_cast<Function &>(F));
  constexpr unsigned MaxCycleDepth = 1000;
  if (any_of(F, [&](const BasicBlock &BB) {
        return Plan->Cycles.getCycleDepth(&BB) > MaxCycleDepth;
      }))
    return refuse(ReferenceError::LimitExceeded,
                  "cycles nested more than " + Twine(MaxCycleDepth) + " deep");
  Plan->placeBlocks(nullptr, &F.getEntryBlock());
  Plan->findLaneModes(F);
  Plan->Floats = FloatEnvironment::get(F);
  return std::move(Plan);
}

Expected<FunctionPlan &> Program::getPlan(const Function &F) {
  std::unique_ptr<FunctionPlan> &Plan = Plans[&F];
  if (!Plan)
    if (Error E = FunctionPlan::create(F, *this).moveInto(Plan))
      return std::move(E);
  return *Plan;
}

Expected<const Layout &> Program::getLayout(Type *Ty) {
  std::unique_ptr<Layout> &Cached = Layouts[Ty];
  if (!Cached) {
    Expected<Layout> L = Layout::get(Ty, DL);
    if (!L)
      return L.takeError();
    Cached = std::make_unique<Layout>(std::move(*L));
  }
  return *Cached;
}
