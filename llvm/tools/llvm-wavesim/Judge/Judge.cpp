//===- Judge.cpp - Judges one function ------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Judge/Judge.h"
#include "Inputs/Inputs.h"
#include "Judge/Compare.h"
#include "Reference/Reference.h"
#include "Wave/Simulator.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/Function.h"

using namespace llvm;
using namespace llvm::wavesim;
using namespace llvm::wavesim::gcn;

Verdict wavesim::report(const Function &F, Verdict V, raw_ostream &OS) {
  OS << '@' << F.getName() << ": " << V.getWord() << ": " << V.Cause << '\n';
  return V;
}

namespace {

class FunctionJudge {
public:
  FunctionJudge(const Function &F, const Simulator &Sim, const Chip &C,
                const JudgeOptions &Options, raw_ostream &OS)
      : F(F), Sim(Sim), C(C), Options(Options), OS(OS), Rules(F, C), IR(F) {}

  Verdict run(const StatedLaunch *Stated);
  const Tally &getTally() const { return Done; }

private:
  std::optional<Outcome> evaluate(const Launch &L);
  Verdict simulate(const Launch &L, StringRef Name, uint64_t Seed,
                   const Outcome *Wanted, const StatedLaunch *Stated);
  Verdict assess(const Launch &L, uint64_t Seed, const Outcome *Wanted,
                 const StatedLaunch *Stated, uint64_t &Steps,
                 raw_ostream *Trace) const;
  Verdict runStated(const StatedLaunch &Stated);

  const Function &F;
  const Simulator &Sim;
  const Chip &C;
  const JudgeOptions &Options;
  raw_ostream &OS;
  ExportRules Rules;
  Reference IR;
  ReferenceOptions Limits;
  Tally Done;

  /// The launches that the reference refused, and its gravest reason.
  unsigned Skipped = 0;
  std::string Refusal;
  bool Undefined = false;
  bool Unsupported = false;
  uint64_t LongestRun = 0;
};

} // namespace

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

std::optional<Outcome> FunctionJudge::evaluate(const Launch &L) {
  Expected<Outcome> Wanted = IR.run(L, Limits);
  if (Wanted && returnsDivergentScalar(Sim.getConvention(), *Wanted))
    Wanted = make_error<ReferenceError>(
        ReferenceError::Nondeterministic,
        "lanes return different integers, which share an SGPR");
  if (Wanted) {
    LongestRun = std::max(LongestRun, Wanted->Steps);
    return std::move(*Wanted);
  }

  ++Skipped;
  handleAllErrors(Wanted.takeError(), [&](const ReferenceError &E) {
    bool IsUndefined = E.getKind() == ReferenceError::UndefinedBehavior;
    bool IsUnsupported = E.getKind() == ReferenceError::Unsupported;
    if (Refusal.empty() || IsUnsupported || (IsUndefined && !Undefined))
      Refusal = E.message();
    Undefined |= IsUndefined;
    Unsupported |= IsUnsupported;
    // Having waited once in vain, give up sooner on the other launches.
    if (E.getKind() == ReferenceError::LimitExceeded)
      Limits.MaxSteps =
          std::min(Limits.MaxSteps, std::max<uint64_t>(5000, 2 * LongestRun));
  });
  return std::nullopt;
}

Verdict FunctionJudge::assess(const Launch &L, uint64_t Seed,
                              const Outcome *Wanted, const StatedLaunch *Stated,
                              uint64_t &Steps, raw_ostream *Trace) const {
  // No right code is anywhere near this much longer than its IR.
  uint64_t Generous = Wanted ? 1'000'000 + 1000 * Wanted->Steps : UINT64_MAX;
  Run Got = Sim.run(L, {Seed, std::min(Generous, Options.MaxSteps), Trace});
  Steps += Got.Steps;
  if (const std::optional<Stop> &S = Got.Stopped) {
    if (S->K == Stop::Hang ||
        (S->K == Stop::StepLimit && Generous <= Options.MaxSteps))
      return {Verdict::Hang, S->Message};
    return {S->K == Stop::BrokenRule ? Verdict::BrokenRule : Verdict::Unjudged,
            S->Message};
  }

  Comparison Compare(F, Rules, L, Got);
  Verdict V = Wanted ? Compare.against(*Wanted) : Verdict();
  if (Stated && V.K == Verdict::Right) {
    V = Compare.against(*Stated);
    if (Wanted && V.K == Verdict::Wrong)
      V.Cause += "\n  the code agrees with the IR: check the stated result";
  }
  return V;
}

Verdict FunctionJudge::simulate(const Launch &L, StringRef Name, uint64_t Seed,
                                const Outcome *Wanted,
                                const StatedLaunch *Stated) {
  if (Options.Trace)
    OS << '@' << F.getName() << ", " << Name << ":\n";
  ++Done.Launches;
  Verdict V = assess(L, Seed, Wanted, Stated, Done.Steps,
                     Options.Trace ? &OS : nullptr);
  if (V.K == Verdict::Right)
    return V;

  raw_string_ostream Details(V.Cause);
  Details << "\n  in " << Name << '\n';
  if (Wanted && !Stated && V.isFault())
    printStatedLaunch(Details, F, L, *Wanted);
  V.Cause = StringRef(V.Cause).rtrim().str();
  return V;
}

static bool statesResults(const StatedLaunch &Stated) {
  auto IsGiven = [](const auto &Result) { return Result.has_value(); };
  return any_of(Stated.Results, IsGiven) || any_of(Stated.Memory, IsGiven);
}

Verdict FunctionJudge::runStated(const StatedLaunch &Stated) {
  std::optional<Outcome> Wanted;
  if (!Options.StatedOnly)
    Wanted = evaluate(Stated.Inputs);
  // Stated results can stand in for an IR that is only hard to evaluate.
  if (Undefined || (!Wanted && !statesResults(Stated)))
    return {Verdict::Unjudged,
            Options.StatedOnly ? "no result is stated" : Refusal};
  // One launch must not pass by the luck of what an unwritten bit holds, so it
  // is tried with two patterns of noise and with their complements.
  const Outcome *Want = Wanted ? &*Wanted : nullptr;
  uint64_t Seed = Options.Seed * 4, Uncounted = 0;
  while (Seed % 4 != 3 &&
         assess(Stated.Inputs, Seed, Want, &Stated, Uncounted, nullptr).K ==
             Verdict::Right)
    ++Seed;
  return simulate(Stated.Inputs, "the stated launch", Seed, Want, &Stated);
}

Verdict FunctionJudge::run(const StatedLaunch *Stated) {
  Verdict V;
  if (Stated)
    V = runStated(*Stated);
  for (unsigned N = Options.FirstLaunch;
       N < Options.EndLaunch && !Options.StatedOnly && !Unsupported &&
       !V.isFault();
       ++N) {
    Expected<Launch> L = makeLaunch(F, C.WaveSize, Options.Seed, N);
    if (!L) {
      V.merge({Verdict::Unjudged, toString(L.takeError())});
      break;
    }
    if (std::optional<Outcome> Wanted = evaluate(*L))
      V.merge(simulate(*L, "launch " + utostr(N) + " (" + L->Description + ")",
                       Options.Seed ^ uint64_t(N + 1) << 32, &*Wanted,
                       nullptr));
  }
  if (V.K != Verdict::Right)
    return V;

  // A file that states its inputs may well have no meaning for others.
  if (!Done.Launches || (!Stated && (Undefined || Unsupported)))
    return {Verdict::Unjudged, Skipped ? Refusal : "there is no launch to run"};
  V.Cause = utostr(Done.Launches) +
            (Done.Launches == 1 ? " launch agrees" : " launches agree");
  if (Skipped)
    V.Cause += "\n  the IR was not evaluated on " + utostr(Skipped) +
               (Unsupported ? " or more: " : ": ") + Refusal;
  return V;
}

Verdict wavesim::judge(const Function &F, const Assembly &Code,
                       const StatedLaunch *Stated, const JudgeOptions &Options,
                       Tally &Total, raw_ostream &OS) {
  Expected<Simulator> Sim = Simulator::create(F, Code);
  if (!Sim)
    return report(F, {Verdict::Unjudged, toString(Sim.takeError())}, OS);
  FunctionJudge Judge(F, *Sim, Code.getChip(), Options, OS);
  Verdict V = Judge.run(Stated);
  Total.Launches += Judge.getTally().Launches;
  Total.Steps += Judge.getTally().Steps;
  return report(F, V, OS);
}

Verdict wavesim::judgeReference(const Function &F, const StatedLaunch &Stated,
                                Tally &Total, raw_ostream &OS) {
  Expected<Outcome> Result = Reference(F).run(Stated.Inputs);
  if (!Result)
    return report(F, {Verdict::Unjudged, toString(Result.takeError())}, OS);
  ++Total.Launches;
  printStatedLaunch(OS, F, Stated.Inputs, *Result);
  Verdict V = checkReference(Stated, *Result);
  if (V.K == Verdict::Right)
    V.Cause = "the IR gives what is stated";
  return report(F, V, OS);
}

Verdict wavesim::judgeDefinedness(const Function &F, unsigned WaveSize,
                                  const JudgeOptions &Options, Tally &Total,
                                  raw_ostream &OS) {
  Reference IR(F);
  for (unsigned N = Options.FirstLaunch; N < Options.EndLaunch; ++N) {
    Expected<Launch> L = makeLaunch(F, WaveSize, Options.Seed, N);
    if (Error E = L ? IR.run(*L).takeError() : L.takeError())
      return report(F, {Verdict::Unjudged, toString(std::move(E))}, OS);
    ++Total.Launches;
  }
  return report(F, {Verdict::Right, "the IR is defined on every launch"}, OS);
}
