//===- Events.cpp - Compares messages, mode changes and exports -----------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Judge/Events.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/Module.h"
#include <list>

using namespace llvm;
using namespace llvm::wavesim;
using namespace llvm::wavesim::gcn;

static std::optional<unsigned> getImmediate(const Instruction &I,
                                            Intrinsic::ID ID) {
  auto *Call = dyn_cast<IntrinsicInst>(&I);
  if (!Call || Call->getIntrinsicID() != ID)
    return std::nullopt;
  return uint16_t(cast<ConstantInt>(Call->getArgOperand(0))->getZExtValue());
}

/// MSG_GS_DONE. From gfx11 on the number gives back the VGPRs, which the
/// compiler does by itself.
static bool isLastMessage(unsigned Id) { return Id % 16 == 3; }

/// Whether every path to a return sends MSG_GS_DONE.
static bool alwaysSendsDone(const Function &F) {
  SetVector<const BasicBlock *> Without;
  Without.insert(&F.getEntryBlock());
  bool Sends = false;
  for (size_t N = 0; N != Without.size(); ++N) {
    const BasicBlock *BB = Without[N];
    if (any_of(*BB, [](const Instruction &I) {
          return isLastMessage(
              getImmediate(I, Intrinsic::amdgcn_s_sendmsg).value_or(0));
        }))
      Sends = true;
    else if (isa<ReturnInst>(BB->getTerminator()))
      return false;
    else
      Without.insert(succ_begin(BB), succ_end(BB));
  }
  return Sends;
}

/// Whether the field \p Id lies among the bits for rounding and denormals. llc
/// takes a change of those for a plain definition, which it may move or delete.
static bool isFloatMode(unsigned Id) { return (Id >> 6 & 31) + (Id >> 11) < 8; }

/// The fields of the mode register whose changes can be told from those that
/// the compiler makes round a division.
static DenseSet<unsigned> findModeFields(const Module &M) {
  DenseSet<unsigned> Fields;
  if (!M.getFunction(Intrinsic::getName(Intrinsic::amdgcn_s_setreg)))
    return Fields;
  bool Divides = any_of(M, [](const Function &F) {
    return any_of(instructions(F), [](const Instruction &I) {
      return I.getOpcode() == Instruction::FDiv ||
             I.getOpcode() == Instruction::FRem;
    });
  });
  for (const Function &F : M)
    for (const Instruction &I : instructions(F))
      if (std::optional<unsigned> Id =
              getImmediate(I, Intrinsic::amdgcn_s_setreg);
          Id && !(Divides && isFloatMode(*Id)))
        Fields.insert(*Id);
  return Fields;
}

static std::string describe(const Event &E) {
  if (E.K == Event::Export)
    return "an export to target " + utostr(E.Id);
  std::string Value = E.Value.DontCare.isZero()
                          ? utostr(E.Value.Bits.getZExtValue())
                          : "any value";
  if (E.K == Event::Message)
    return "message " + utostr(E.Id) + " with m0 = " + Value;
  return "a change of the mode bits from " + utostr(E.Id >> 6 & 31) +
         " on to " + Value;
}

/// Takes the event that \p Made can be out of \p Due.
static bool takeMatch(std::list<const Event *> &Due, const Event &Made) {
  auto Match = Due.end();
  // The lanes that have yet to pass an earlier event, or an earlier export.
  uint64_t Behind = 0, BehindExport = 0;
  for (auto It = Due.begin(); It != Due.end() && ~Behind; ++It) {
    const Event &E = **It;
    bool IsExport = E.K == Event::Export;
    if (E.K == Made.K && E.Id == Made.Id && E.Value.accepts(Made.Value.Bits) &&
        !(E.Lanes & (Behind | (IsExport ? 0 : BehindExport)))) {
      if (Match == Due.end() || E.Lanes & Made.Lanes)
        Match = It;
      if (E.Lanes & Made.Lanes)
        break;
    }
    (IsExport ? BehindExport : Behind) |= E.Lanes;
  }
  if (Match == Due.end())
    return false;
  Due.erase(Match);
  return true;
}

Verdict wavesim::checkEvents(const Function &F, unsigned Generation,
                             const Launch &L, const Outcome &Wanted,
                             const Run &Got) {
  if (Wanted.EventsInDoubt)
    return {};
  DenseSet<unsigned> Fields = findModeFields(*F.getParent());
  auto Counts = [&](const Event &E) {
    if (E.K == Event::ModeChange)
      return Fields.contains(E.Id);
    return E.K == Event::Export || Generation < 11 || E.Id != 3;
  };
  auto IsDone = [&](const Event &E) {
    return Generation < 11 && E.K == Event::Message && isLastMessage(E.Id);
  };
  std::vector<std::list<const Event *>> Due(L.getNumWaves());
  std::list<const Event *> Allowed;
  for (const Event &E : Wanted.Events)
    if (Counts(E))
      (E.K == Event::ModeChange && isFloatMode(E.Id) ? Allowed : Due[E.Wave])
          .push_back(&E);
  auto TakeAllowed = [&](const Event &Made) {
    auto It = find_if(Allowed, [&](const Event *E) {
      return E->K == Made.K && E->Id == Made.Id && E->Wave == Made.Wave &&
             E->Value.accepts(Made.Value.Bits);
    });
    if (It == Allowed.end())
      return false;
    Allowed.erase(It);
    return true;
  };

  // The hardware waits for a geometry shader's last message, even if the lanes
  // that would have sent it are killed.
  bool HasKills = any_of(Wanted.Lanes, [](auto &Lane) { return Lane.Killed; });
  bool MaySendDone =
      Generation < 11 && none_of(Wanted.Events, IsDone) && HasKills;
  // An event without lanes may have used up the one that lanes then make.
  const Event *Laneless = nullptr;
  for (const auto &[E, At] : Got.Events) {
    if (!Counts(E) || TakeAllowed(E))
      continue;
    if (takeMatch(Due[E.Wave], E)) {
      Laneless =
          E.K == Event::ModeChange && !E.Lanes && HasKills ? &E : nullptr;
      continue;
    }
    if (Laneless && E.Lanes && E.K == Laneless->K && E.Id == Laneless->Id &&
        E.Wave == Laneless->Wave && E.Value.Bits == Laneless->Value.Bits) {
      Laneless = nullptr;
      continue;
    }
    // A change of the mode goes on when a kill has taken the lanes that were on
    // their way to it: those that wait may need it.
    if (E.K == Event::ModeChange && !E.Lanes && HasKills)
      continue;
    if (IsDone(E) && Due[E.Wave].empty() && std::exchange(MaySendDone, false))
      continue;
    std::string Next = Due[E.Wave].empty() ? "no further event"
                                           : describe(*Due[E.Wave].front());
    return {Verdict::Wrong,
            "the wave's events: wanted " + Next + ", got " + describe(E) +
                "\n  at " + At.I->describe(),
            {At}};
  }
  for (const std::list<const Event *> &Left : Due)
    if (!Left.empty())
      return {Verdict::Wrong, "the wave's events: wanted " +
                                  describe(*Left.front()) + ", got none"};
  if (MaySendDone && F.getCallingConv() == CallingConv::AMDGPU_GS &&
      alwaysSendsDone(F))
    return {Verdict::BrokenRule,
            "every lane is killed, and the wave ends without MSG_GS_DONE"};
  return {};
}
