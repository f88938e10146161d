//===- ExportRules.cpp - How a pixel shader must end ----------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Judge/ExportRules.h"
#include "Wave/Chip.h"
#include "llvm/ADT/SCCIterator.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::wavesim;
using namespace llvm::wavesim::gcn;

static const IntrinsicInst *asExport(const Instruction &I) {
  const auto *Call = dyn_cast<IntrinsicInst>(&I);
  return Call && (Call->getIntrinsicID() == Intrinsic::amdgcn_exp ||
                  Call->getIntrinsicID() == Intrinsic::amdgcn_exp_compr)
             ? Call
             : nullptr;
}

/// The last two operands of an export are done and vm.
static bool isSet(const IntrinsicInst &Export, unsigned FromEnd) {
  return cast<Constant>(Export.getArgOperand(Export.arg_size() - FromEnd))
      ->isOneValue();
}

ExportRules::ExportRules(const Function &F, const Chip &C)
    : IsPixelShader(F.getCallingConv() == CallingConv::AMDGPU_PS),
      NeedsValidMask(C.Generation < 11),
      NeedsNullExport(
          C.Generation < 10 ||
          F.getFnAttributeAsParsedInteger("amdgpu-color-export", 1) ||
          F.getFnAttributeAsParsedInteger("amdgpu-depth-export", 0)) {
  // Visits each block with and without a done export on the way to it.
  SetVector<PointerIntPair<const BasicBlock *, 1, bool>> Visits;
  Visits.insert({&F.getEntryBlock(), false});
  for (size_t N = 0; N != Visits.size(); ++N) {
    auto [BB, Done] = Visits[N];
    for (const Instruction &I : *BB) {
      DoneOnAllPaths &= Done || !isa<ReturnInst>(I);
      if (const IntrinsicInst *Export = asExport(I)) {
        ExportsAfterDone |= Done;
        Done |= isSet(*Export, 2);
        NeedsValidMask &= isSet(*Export, 1) || !isSet(*Export, 2);
      }
    }
    for (const BasicBlock *Next : successors(BB))
      Visits.insert({Next, Done});
  }
  if (C.Generation >= 11)
    findSingleExports(F, C);
}

/// Whether the lanes after \p I may be fewer than those ahead of it.
static bool mayDiscard(const Instruction &I) {
  const auto *Call = dyn_cast<CallBase>(&I);
  return Call && is_contained({Intrinsic::ID(Intrinsic::not_intrinsic),
                               Intrinsic::ID(Intrinsic::amdgcn_kill),
                               Intrinsic::ID(Intrinsic::amdgcn_wqm_demote)},
                              Call->getIntrinsicID());
}

void ExportRules::findSingleExports(const Function &F, const Chip &C) {
  // A callee may add any export.
  for (const Function &G : *F.getParent())
    if (!G.use_empty() && any_of(instructions(G), asExport))
      return;

  std::bitset<64> Repeated;
  const Instruction *Last = nullptr;
  NeedsOneExec = C.Generation >= 12;
  for (auto Blocks = scc_begin(&F); !Blocks.isAtEnd(); ++Blocks) {
    for (const BasicBlock *BB : *Blocks) {
      for (const Instruction &I : *BB) {
        const IntrinsicInst *Export = asExport(I);
        if (!Export)
          continue;
        size_t Target =
            cast<ConstantInt>(Export->getArgOperand(0))->getZExtValue() % 64;
        Repeated[Target] = SingleTargets[Target] || Blocks.hasCycle();
        SingleTargets.set(Target);
        if (Blocks.hasCycle() ||
            (Last &&
             (Last->getParent() != BB ||
              std::any_of(Last->getIterator(), I.getIterator(), mayDiscard))))
          NeedsOneExec = false;
        Last = &I;
      }
    }
  }
  SingleTargets &= ~Repeated;
}

Verdict ExportRules::checkSingleExports(const Run &R) const {
  SmallVector<const Handover *> Earlier;
  for (const Handover &H : R.Exports) {
    // A null export hands nothing on.
    if (!H.Exec || H.I->Uses.VectorReads.empty())
      continue;
    unsigned Target = H.I->Export.Target;
    for (const Handover *First : Earlier) {
      bool Twice = First->I->Export.Target == Target && SingleTargets[Target];
      if (Twice || (NeedsOneExec && First->Exec != H.Exec))
        return {Verdict::BrokenRule,
                (Twice ? "the wave exports a target twice"
                       : "the wave's exports differ in exec") +
                    ("\n  at " + First->I->describe()) + "\n  and at " +
                    H.I->describe() +
                    "\n  cure: export each target once, for all lanes together",
                {{H.I, H.Step}}};
    }
    Earlier.push_back(&H);
  }
  return {};
}

static bool isDone(const Handover &H) { return H.I->Export.Done; }

const Handover *ExportRules::findHandover(const Run &R,
                                          unsigned WantedDone) const {
  if (R.Return)
    return &*R.Return;
  if (!IsPixelShader || WantedDone > 1 || count_if(R.Exports, isDone) != 1)
    return nullptr;
  return &*find_if(R.Exports, isDone);
}

Verdict ExportRules::check(const Run &R, unsigned WantedDone,
                           unsigned NumKilled, unsigned NumLanes) const {
  if (!IsPixelShader)
    return {};
  if (WantedDone > 1)
    return {Verdict::Unjudged,
            "the IR itself makes more than one done export in a wave"};

  auto Done = find_if(R.Exports, isDone);
  if (Done == R.Exports.end()) {
    if (WantedDone)
      return {Verdict::BrokenRule, "the wave ends without a done export"};
    if (NumKilled == NumLanes && NeedsNullExport && !R.Return)
      return {Verdict::BrokenRule,
              "every lane is killed, and the wave ends without a done export"};
    return checkSingleExports(R);
  }

  if (auto Later = std::next(Done); Later != R.Exports.end()) {
    if (ExportsAfterDone)
      return {Verdict::Unjudged, "the IR itself exports after a done export"};
    auto Again = std::find_if(Later, R.Exports.end(), isDone);
    bool Twice = Again != R.Exports.end();
    const Handover &Second = *(Twice ? Again : Later);
    return {Verdict::BrokenRule,
            (Twice ? "the wave makes two done exports"
                   : "the done export is not the wave's last") +
                ("\n  at " + Done->I->describe()) + "\n  and at " +
                Second.I->describe(),
            {{Second.I, Second.Step}}};
  }
  if (NumKilled && NeedsValidMask && !Done->I->Export.ValidMask)
    return {Verdict::BrokenRule,
            "the done export lacks vm, so killed lanes are not discarded\n"
            "  at " +
                Done->I->describe(),
            {{Done->I, Done->Step}}};
  return checkSingleExports(R);
}
