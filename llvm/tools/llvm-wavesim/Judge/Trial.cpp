//===- Trial.cpp - One launch, on both sides ------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Judge/Trial.h"
#include "Inputs/Inputs.h"
#include "Judge/Compare.h"
#include "Judge/Tolerance.h"

using namespace llvm;
using namespace llvm::wavesim;
using namespace llvm::wavesim::gcn;

/// Whether lanes return different values in what is one register for all.
static bool returnsDivergentScalar(const Convention &CC, const Outcome &O) {
  const LaneOutcome *First = nullptr;
  for (const LaneOutcome &Lane : O.Lanes) {
    if (!First && !Lane.Returned.empty())
      First = &Lane;
    for (auto [N, Value] : enumerate(Lane.Returned))
      if (CC.returnsInSGPR(N) &&
          (Value.Bits != First->Returned[N].Bits ||
           Value.DontCare != First->Returned[N].DontCare))
        return true;
  }
  return false;
}

Expected<Outcome> Trial::runReference(const Launch &L, Latitude Choices,
                                      Supplier *Supply, Trail &Path) {
  ReferenceOptions Options;
  Options.MaxSteps = MaxIRSteps;
  Options.Supply = Supply;
  Options.Record = &Path;
  Options.Choices = Choices;
  Options.Choices.FusesWhenFlushing = Sim.getChip().FusesWhenFlushing;
  Options.Generation = Sim.getChip().Generation;
  Expected<Outcome> Wanted = IR.run(L, Options);
  if (Wanted && returnsDivergentScalar(Sim.getConvention(), *Wanted))
    return make_error<ReferenceError>(
        ReferenceError::Nondeterministic,
        "lanes return different integers, which share an SGPR");
  return Wanted;
}

void Trial::noteRefusal(Error E, TrialResult &R) {
  R.Wanted.reset();
  handleAllErrors(std::move(E), [&](const ReferenceError &Cause) {
    R.Refused = Cause.getKind();
    R.Refusal = Cause.message();
    R.RefusedAt = Cause.getSource();
  });
}

TrialResult Trial::evaluate(const Launch &L, Supplier *Supply) {
  TrialResult R;
  if (Error E =
          runReference(L, {Latitude::Usual}, Supply, R.Path).moveInto(R.Wanted))
    noteRefusal(std::move(E), R);
  else
    LongestRun = std::max(LongestRun, R.Wanted->Steps);
  // Having waited once in vain, give up sooner on the other launches.
  if (R.Refused == ReferenceError::LimitExceeded)
    MaxIRSteps = std::max<uint64_t>(5000, LongestRun ? 0 : MaxIRSteps / 4);
  MaxIRSteps =
      std::clamp(2 * LongestRun, MaxIRSteps, ReferenceOptions().MaxSteps);
  return R;
}

/// No right code is anywhere near this much longer than its IR.
static uint64_t getGenerousSteps(const Outcome &Wanted) {
  return 1'000'000 + 1000 * Wanted.Steps;
}

static Verdict toVerdict(const Stop &S, bool IsLimitGenerous) {
  if (S.K == Stop::Hang || (S.K == Stop::StepLimit && IsLimitGenerous))
    return {Verdict::Hang, S.Message, {S.At}};
  return {S.K == Stop::BrokenRule || S.K == Stop::MissingWait
              ? Verdict::BrokenRule
              : Verdict::Unjudged,
          S.Message,
          {S.At}};
}

Verdict Trial::assess(const Launch &L, const Outcome &Wanted,
                      const Run &Got) const {
  if (Got.Stopped)
    return toVerdict(*Got.Stopped, getGenerousSteps(Wanted) <= MaxSteps);
  return Comparison(F, Rules, Sim.getChip().Generation, L, Got).against(Wanted);
}

void Trial::reconsider(const Launch &L, TrialResult &R) {
  R.Strayed = true;
  Tolerance Slack(*R.Wanted);
  Trail Uncounted;
  for (const Latitude &Choices : Tolerance::getLatitudes()) {
    Expected<Outcome> Varied = runReference(L, Choices, nullptr, Uncounted);
    if (Error E = Varied ? Slack.allowFor(*Varied) : Varied.takeError()) {
      noteRefusal(std::move(E), R);
      R.Refused = ReferenceError::Nondeterministic;
      R.V = {};
      break;
    }
    if (!assess(L, Slack.get(), *R.Got).isFault())
      break;
  }
  R.Path.Work += Uncounted.Work;
  if (R.Refused)
    return;
  R.V = assess(L, Slack.get(), *R.Got);
  R.Wanted = Slack.get();
}

void Trial::simulate(const Launch &L, uint64_t Seed, const StatedLaunch *Stated,
                     raw_ostream *Trace, TrialResult &R) {
  uint64_t Limit = R.Wanted ? getGenerousSteps(*R.Wanted) : UINT64_MAX;
  R.Got = Sim.run(L, {Seed, std::min(Limit, MaxSteps), Trace,
                      R.Wanted ? &*R.Wanted : nullptr});
  R.V = R.Wanted         ? assess(L, *R.Wanted, *R.Got)
        : R.Got->Stopped ? toVerdict(*R.Got->Stopped, /*IsLimitGenerous=*/false)
                         : Verdict();
  // A missing wait is one whatever the values are.
  bool MissesWait = R.Got->Stopped && R.Got->Stopped->K == Stop::MissingWait;
  if (R.V.isFault() && R.Wanted && R.Wanted->Guessed && !MissesWait)
    reconsider(L, R);
  if (!Stated || R.V.K != Verdict::Right)
    return;
  R.V = R.Got->Stopped
            ? toVerdict(*R.Got->Stopped, /*IsLimitGenerous=*/false)
            : Comparison(F, Rules, Sim.getChip().Generation, L, *R.Got)
                  .against(*Stated);
  if (R.Wanted && R.V.K == Verdict::Wrong)
    R.V.Cause += "\n  the code agrees with the IR: check the stated result";
}
