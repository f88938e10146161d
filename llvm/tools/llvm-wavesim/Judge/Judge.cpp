//===- Judge.cpp - Judges one function ------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Judge/Judge.h"
#include "Inputs/Guide.h"
#include "Inputs/Inputs.h"
#include "Judge/Compare.h"
#include "Judge/Trial.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace llvm;
using namespace llvm::wavesim;
using namespace llvm::wavesim::gcn;

Verdict wavesim::report(const Function &F, Verdict V, raw_ostream &OS) {
  OS << '@' << F.getName() << ": " << V.getWord() << ": " << V.Cause << '\n';
  return V;
}

Tally &Tally::operator+=(const Tally &Other) {
  Launches += Other.Launches;
  Steps += Other.Steps;
  MemorySteps += Other.MemorySteps;
  Skipped += Other.Skipped;
  InstsRun += Other.InstsRun;
  Insts += Other.Insts;
  Bits += Other.Bits;
  return *this;
}

/// The work, in IR instructions times lanes, after which no more launches of
/// the seeded series are made up, and after which no guided ones are. Being a
/// count and not a time, it gives the same verdict on every host.
static constexpr uint64_t MaxSeededWork = 4'000'000, MaxWork = 12'000'000;

namespace {

class FunctionJudge {
public:
  FunctionJudge(const Function &F, const Simulator &Sim,
                const JudgeOptions &Options, Finding &Found, raw_ostream &OS)
      : F(F), Sim(Sim), Options(Options), Found(Found), OS(OS),
        Trials(F, Sim, Options.MaxSteps), Uses(F), Search(Uses, Options.Seed),
        Done(Found.Done) {
    Done.Insts = Sim.getNumInsts();
  }

  Verdict run(const StatedLaunch *Stated);

private:
  raw_ostream *startTrace(const Twine &Name);
  bool count(const TrialResult &R);
  void keepEvidence(TrialResult &R, const Launch &L, uint64_t Seed,
                    StringRef Title);
  Verdict runGroup(const StatedLaunch &Stated, Launch &L, bool IsLast);
  Verdict runStated(const StatedLaunch &Stated);
  Verdict runMadeUp(const Recipe &From, const Twine &Name, uint64_t Seed);
  Verdict runGuided();
  Verdict conclude(const StatedLaunch *Stated) const;
  std::string getRefusal() const {
    return Found.Skipped ? Found.Skipped->Message : "";
  }

  const Function &F;
  const Simulator &Sim;
  const JudgeOptions &Options;
  Finding &Found;
  raw_ostream &OS;
  Trial Trials;
  Roles Uses;
  Guide Search;

  Tally &Done;
  BitVector Ran;
  uint64_t Work = 0;
  /// The launches that needed the tolerance, and those that it had to skip.
  unsigned Tolerated = 0, InDoubt = 0;
  uint64_t Fates = 0;
  bool AnyLaneLives = false;
  bool Undefined = false;
  bool Unsupported = false;
  /// The first report of each rule that is broken, and the evidence of the
  /// first.
  SmallVector<std::string, 0> Reports;
  Evidence FirstBreach;
};

} // namespace

raw_ostream *FunctionJudge::startTrace(const Twine &Name) {
  if (!Options.Trace)
    return nullptr;
  return &(OS << '@' << F.getName() << ", " << Name << ":\n");
}

/// Adds what a trial has shown to the tally. Returns whether new code ran.
bool FunctionJudge::count(const TrialResult &R) {
  // One long launch must leave room for the short ones that follow it.
  Work += std::min(R.Path.Work, MaxSeededWork + 1);
  if (R.Path.Work > MaxSeededWork / 2)
    Search.economize();
  if (R.Refused) {
    ++Done.Skipped;
    InDoubt += R.Strayed;
    bool IsUndefined = R.Refused == ReferenceError::UndefinedBehavior;
    bool IsUnsupported = R.Refused == ReferenceError::Unsupported;
    if (!Found.Skipped || IsUnsupported || (IsUndefined && !Undefined))
      Found.Skipped = {*R.Refused, R.Refusal, R.RefusedAt};
    Undefined |= IsUndefined;
    Unsupported |= IsUnsupported;
  }
  if (R.Wanted) {
    Tolerated += R.Strayed;
    // Where no lane can live, their fates are the whole output.
    size_t Killed =
        count_if(R.Wanted->Lanes, [](auto &Lane) { return Lane.Killed; });
    Fates += Killed;
    AnyLaneLives |=
        !Killed || any_of(R.Wanted->Lanes, [](const LaneOutcome &Lane) {
          return !Lane.Exports.empty() || !Lane.Returned.empty();
        });
    Done.Bits += countComparedBits(*R.Wanted);
  }
  if (!R.Got || (R.Refused && R.Strayed))
    return false;
  Done.Steps += R.Got->Steps;
  Done.MemorySteps += R.Got->MemorySteps;
  Ran |= R.Got->Ran;
  // An object may run functions that the IR does not name.
  if (Options.WithoutIR || Ran.count() > Done.Insts)
    Done.Insts = std::max<uint64_t>(Done.Insts, Sim.getNumInsts(Ran));
  return std::exchange(Done.InstsRun, Ran.count()) != Ran.count();
}

/// The launches go on after a breach, since a wrong result says more.
void FunctionJudge::keepEvidence(TrialResult &R, const Launch &L, uint64_t Seed,
                                 StringRef Title) {
  if (!R.Got || (R.Refused && R.Strayed))
    return;
  auto Complete = [&](Evidence &E) {
    // The end of a function comes after the last step.
    bool IsEnd = E.At.I && E.At.I->Act == Action::FunctionEnd;
    E.ExecWriter = R.Got->ExecChanges.findWriter(E.At.Step + IsEnd);
    E.Launch = Title;
  };
  std::optional<uint64_t> Mark;
  if (!Found.Drawn)
    Mark = 0;
  for (const auto &[Which, Report, At] : R.Got->Broken.get()) {
    if ((Found.Broken | Options.Waived)[size_t(Which)])
      continue;
    Found.Broken.set(size_t(Which));
    if (Reports.empty()) {
      Complete(FirstBreach = {At});
      Mark = At.Step;
    }
    Reports.push_back((Report + "\n  in " + Title).str());
  }
  if (R.V.isFault()) {
    Complete(R.V.Shown);
    // Where no instruction is to blame, the end of the run says the most.
    Mark = R.V.Shown.At.I ? R.V.Shown.At.Step : R.Got->Steps;
  }
  if (Options.Draw && Mark)
    Found.Drawn = drawLaunch(Sim, L, Seed, R.Wanted ? &*R.Wanted : nullptr,
                             R.Got->Steps, *Mark, Title);
}

static bool statesResults(const StatedLaunch &Stated) {
  auto IsGiven = [](const auto &Result) { return Result.has_value(); };
  return any_of(Stated.Results, IsGiven) || any_of(Stated.Memory, IsGiven);
}

/// Runs the work-group or wave \p L, and leaves in it the memory that results.
Verdict FunctionJudge::runGroup(const StatedLaunch &Stated, Launch &L,
                                bool IsLast) {
  Filler Supply(Uses, Filling(), L, Stated.StatedBuffers);
  TrialResult R;
  if (!Options.StatedOnly)
    R = Trials.evaluate(L, &Supply);
  // Stated results can stand in for an IR that is only hard to evaluate.
  auto CannotJudge = [&] {
    return R.Refused == ReferenceError::UndefinedBehavior ||
           (R.Refused == ReferenceError::OutsideBuffers && R.Got &&
            R.Got->Stopped) ||
           (!R.Wanted && !statesResults(Stated) && !Options.WithoutIR);
  };
  bool IsGrid =
      Stated.IsGrid && L.NumGroups != std::array<uint32_t, 3>{1, 1, 1};
  std::string Name = "the stated launch";
  if (IsGrid)
    Name += ", work-group " + utostr(L.GroupId[0]) + " " +
            utostr(L.GroupId[1]) + " " + utostr(L.GroupId[2]);

  uint64_t Seed = Options.Seed * 4 + L.GroupId[0] % 4 * IsGrid;
  if (!CannotJudge()) {
    // One launch must not pass by the luck of what an unwritten bit holds, so
    // it is tried with two patterns of noise and with their complements. The
    // groups of a grid take turns with these.
    const StatedLaunch *Results = IsLast ? &Stated : nullptr;
    for (; !IsGrid && Seed % 4 != 3; ++Seed) {
      TrialResult Rehearsal = R;
      Trials.simulate(L, Seed, Results, nullptr, Rehearsal);
      if (Rehearsal.V.K != Verdict::Right)
        break;
    }
    Trials.simulate(L, Seed, Results, startTrace(Name), R);
  }
  count(R);
  if (CannotJudge())
    return {Verdict::Unjudged, Options.StatedOnly ? "no result is stated"
                               : IsGrid ? getRefusal() + "\n  in " + Name
                                        : getRefusal()};
  keepEvidence(R, L, Seed, Name);
  if (R.V.K != Verdict::Right)
    R.V.Cause += "\n  in " + Name;
  for (auto [B, After] : zip(L.Memory, R.Got->Memory))
    if (B.Functions.empty())
      std::copy_n(After.Bytes.begin(), B.Bytes.size(), B.Bytes.begin());
  return R.V;
}

/// The groups of a grid run in turn, each on the memory that the last one left.
Verdict FunctionJudge::runStated(const StatedLaunch &Stated) {
  constexpr uint64_t MaxGroups = 65536, MaxGroupBytes = 4ULL << 30;
  Launch L = Stated.Inputs;
  Sim.getConvention().setSystemArguments(L, /*OnlyUnused=*/true);
  uint64_t NumGroups = 1, Bytes = 0;
  for (uint32_t Count : L.NumGroups)
    NumGroups *= Stated.IsGrid ? Count : 1;
  for (const Buffer &B : L.Memory)
    Bytes += B.Bytes.size();
  if (NumGroups > MaxGroups || NumGroups * Bytes > MaxGroupBytes)
    return {Verdict::Unjudged,
            "the grid is past the limit of 65536 work-groups, or of 4 GiB for "
            "their number times the size of the buffers"};

  Verdict V;
  for (uint64_t N = 0; N != NumGroups && V.K == Verdict::Right; ++N) {
    if (Stated.IsGrid)
      L.GroupId = {uint32_t(N % L.NumGroups[0]),
                   uint32_t(N / L.NumGroups[0] % L.NumGroups[1]),
                   uint32_t(N / L.NumGroups[0] / L.NumGroups[1])};
    V = runGroup(Stated, L, N + 1 == NumGroups);
  }
  if (Options.WithoutIR)
    for (auto [Before, After] : zip(Stated.Inputs.Memory, L.Memory))
      printChange(OS, Before, After.Bytes);
  if (Done.Steps)
    Found.Memory = std::move(L.Memory);
  Done.Launches += Done.Steps != 0;
  Done.Skipped = std::min(Done.Skipped, 1U);
  Tolerated = std::min(Tolerated, 1U);
  InDoubt = 0;
  Done.Bits += V.K == Verdict::Unjudged ? 0 : countComparedBits(Stated);
  return V;
}

Verdict FunctionJudge::runMadeUp(const Recipe &From, const Twine &Name,
                                 uint64_t Seed) {
  auto Made = MadeLaunch::make(Uses, Sim.getChip().WaveSize, From);
  if (!Made) {
    Unsupported = true;
    return {Verdict::Unjudged, toString(Made.takeError())};
  }
  Launch &L = (*Made)->Inputs;
  Sim.getConvention().setSystemArguments(L, /*OnlyUnused=*/false);
  std::string Title = (Name + " (" + L.Description + ")").str();
  TrialResult R = Trials.evaluate(L, &*(*Made)->Supply);
  if (R.Wanted)
    Trials.simulate(L, Seed, nullptr, startTrace(Title), R);
  Done.Launches += !R.Refused;
  bool IsNew = count(R);
  keepEvidence(R, L, Seed, Title);
  Search.learn(From, std::move(R.Path.Points), !R.Refused, IsNew);
  if (R.V.K == Verdict::Right)
    return R.V;

  raw_string_ostream Lines(R.V.Shown.LaunchLines);
  if (R.V.isFault())
    printStatedLaunch(Lines, F, L, *R.Wanted, /*WithMemory=*/true);
  R.V.Cause += StringRef("\n  in " + Title + "\n" + Lines.str()).rtrim();
  return R.V;
}

/// Goes on for as long as what has not run seems worth the search.
Verdict FunctionJudge::runGuided() {
  Verdict V;
  unsigned InVain = 0;
  for (unsigned N = 0;
       N != Options.GuidedLaunches && !Unsupported && !V.isFault(); ++N) {
    uint64_t Before = Done.InstsRun,
             Left = Done.Insts - std::min(Done.Insts, Before);
    // What is left without a branch of the IR ahead of it seldom runs at all.
    uint64_t Patience = Search.hasTargets()
                            ? std::clamp<uint64_t>(Left, 30, 150)
                            : std::min<uint64_t>(Left / 2, 8);
    // Lanes often race or leave their buffers until the values are tame.
    if (Done.Skipped > Done.Launches)
      Patience = std::max<uint64_t>(Patience, 8);
    // Which lanes of a quad run matters to a sample, and that is no new code.
    if (Uses.usesScene())
      Patience = std::max<uint64_t>(Patience, 150);
    // Without a bit to compare there will be no verdict.
    if (!Done.Bits && Search.hasTargets())
      Patience = 500;
    if (InVain >= Patience || (Options.LimitWork && Work > MaxWork))
      break;
    V.merge(runMadeUp(Search.propose(), "guided launch " + Twine(N),
                      Options.Seed ^ ~uint64_t(N) << 32));
    InVain = Done.InstsRun == Before ? InVain + 1 : 0;
  }
  return V;
}

/// Whether \p F has an instruction whose result a launch can show.
static bool hasOutput(const Function &F) {
  if (!F.getReturnType()->isVoidTy())
    return true;
  return any_of(instructions(F), [](const Instruction &I) {
    if (auto *Call = dyn_cast<IntrinsicInst>(&I)) {
      StringRef Name = Call->getCalledFunction()->getName();
      if (Name.starts_with("llvm.amdgcn.exp."))
        return !cast<Constant>(Call->getArgOperand(1))->isNullValue();
      if (Name.contains(".store") || Name.contains(".atomic"))
        return true;
    }
    if (!isa<StoreInst, AtomicRMWInst, AtomicCmpXchgInst, MemIntrinsic>(I))
      return isa<CallInst>(I) && !isa<IntrinsicInst>(I) &&
             !cast<CallInst>(I).isInlineAsm() && I.mayWriteToMemory();
    unsigned AddrSpace =
        I.getOperand(isa<StoreInst>(I))->getType()->getPointerAddressSpace();
    return AddrSpace != AMDGPUAS::LOCAL_ADDRESS &&
           AddrSpace != AMDGPUAS::PRIVATE_ADDRESS;
  });
}

Verdict FunctionJudge::conclude(const StatedLaunch *Stated) const {
  // A file that states its inputs may well have no meaning for others.
  if (!Done.Launches ||
      (!Stated && (Unsupported || (Undefined && Options.RequireDefined))))
    return {Verdict::Unjudged,
            Done.Skipped ? getRefusal() : "there is no launch to run"};
  if (!Stated && InDoubt > Done.Launches)
    return {Verdict::Unjudged,
            "in most launches the code differs from the usual result, and the "
            "IR does not fix another"};

  if (Options.WithoutIR && !Done.Bits)
    return {Verdict::Ran, "no rule is broken, and no result is stated; " +
                              utostr(Done.InstsRun) + " of " +
                              utostr(Done.Insts) + " instructions ran"};

  bool Vacuous = !Done.Bits && hasOutput(F);
  std::string Report;
  raw_string_ostream Text(Report);
  if (Vacuous)
    Text << "no bit of its output was compared: the IR leaves it open, or no "
            "launch reaches it\n  ";
  Text << Done.Launches
       << (Done.Launches == 1 ? " launch agrees" : " launches agree");
  if (Tolerated)
    Text << ", " << Tolerated
         << " of them within what the IR allows for rounding and order";
  Text << "; " << Done.InstsRun << " of " << Done.Insts << " instructions ran ("
       << 100 * Done.InstsRun / std::max<uint64_t>(Done.Insts, 1) << "%), and ";
  if (Done.Bits || Vacuous)
    Text << Done.Bits << " bits of output were compared";
  else
    Text << "it has no output but the fate of its lanes";
  if (Done.Skipped)
    Text << "\n  the IR was not evaluated on " << Done.Skipped
         << (Unsupported ? " or more: " : ": ") << getRefusal();
  return {Vacuous ? Verdict::Unjudged : Verdict::Right, Report};
}

Verdict FunctionJudge::run(const StatedLaunch *Stated) {
  Verdict V;
  if (Stated)
    V = runStated(*Stated);
  Work = 0;
  for (unsigned N = Options.FirstLaunch;
       N < Options.EndLaunch && !Options.StatedOnly && !Unsupported &&
       !V.isFault() && !(Options.LimitWork && Work > MaxSeededWork);
       ++N)
    V.merge(runMadeUp({Options.Seed, N}, "launch " + Twine(N),
                      Options.Seed ^ uint64_t(N + 1) << 32));
  if (V.K == Verdict::Right && !Options.StatedOnly)
    V = runGuided();
  if (!AnyLaneLives && !Search.hasTargets())
    Done.Bits += Fates;
  if (!V.isFault() && Found.Broken.any())
    return {Verdict::BrokenRule, join(Reports, "\n  also "), FirstBreach};
  return V.K == Verdict::Right ? conclude(Stated) : V;
}

Verdict wavesim::judge(const Function &F, const Assembly &Code,
                       const StatedLaunch *Stated, const JudgeOptions &Options,
                       Finding &Found, raw_ostream &OS) {
  Expected<Simulator> Sim = Simulator::create(F, Code);
  if (!Sim)
    return report(F, {Verdict::Unjudged, toString(Sim.takeError())}, OS);
  return report(F, FunctionJudge(F, *Sim, Options, Found, OS).run(Stated), OS);
}

static Refusal toRefusal(const ReferenceError &Cause) {
  return {Cause.getKind(), Cause.message(), Cause.getSource()};
}

Verdict wavesim::judgeReference(const Function &F, const Chip &C,
                                const StatedLaunch &Stated, Finding &Found,
                                raw_ostream &OS) {
  Launch L = Stated.Inputs;
  if (Stated.IsGrid && L.NumGroups != std::array<uint32_t, 3>{1, 1, 1})
    return report(
        F,
        {Verdict::Unjudged, "-reference-only runs one work-group, not a grid"},
        OS);
  Roles Uses(F);
  Filler Supply(Uses, Filling(), L, Stated.StatedBuffers);
  ReferenceOptions Limits;
  Limits.Supply = &Supply;
  Limits.Generation = C.Generation;
  Expected<Outcome> Result = Reference(F).run(L, Limits);
  if (!Result) {
    handleAllErrors(Result.takeError(), [&](const ReferenceError &Cause) {
      Found.Skipped = toRefusal(Cause);
    });
    return report(F, {Verdict::Unjudged, Found.Skipped->Message}, OS);
  }
  ++Found.Done.Launches;
  Found.Done.Bits += countComparedBits(Stated);
  printStatedLaunch(OS, F, L, *Result);
  Verdict V = checkReference(Stated, *Result);
  if (V.K == Verdict::Right)
    V.Cause = "the IR gives what is stated";
  return report(F, V, OS);
}

Verdict wavesim::judgeDefinedness(const Function &F, const Chip &C,
                                  const JudgeOptions &Options, Finding &Found,
                                  raw_ostream &OS) {
  Reference IR(F);
  Roles Uses(F);
  ReferenceOptions Limits;
  Limits.Generation = C.Generation;
  Limits.Choices = {Latitude::Usual};
  Tally &Done = Found.Done;
  bool Stop = false;
  for (unsigned N = Options.FirstLaunch; N < Options.EndLaunch && !Stop; ++N) {
    auto Made = MadeLaunch::make(Uses, C.WaveSize, {Options.Seed, N});
    if (!Made)
      return report(F, {Verdict::Unjudged, toString(Made.takeError())}, OS);
    Limits.Supply = &*(*Made)->Supply;
    Error E = IR.run((*Made)->Inputs, Limits).takeError();
    ++(E ? Done.Skipped : Done.Launches);
    handleAllErrors(std::move(E), [&](const ReferenceError &Cause) {
      Stop = Options.RequireDefined ||
             Cause.getKind() != ReferenceError::OutsideBuffers;
      if (Done.Skipped == 1 || Stop)
        Found.Skipped = toRefusal(Cause);
    });
  }
  std::string Reason =
      Found.Skipped ? Found.Skipped->Message : "there is no launch to run";
  if (Stop || !Done.Launches)
    return report(F, {Verdict::Unjudged, Reason}, OS);
  return report(F,
                {Verdict::Right, Done.Skipped
                                     ? "the IR is defined on " +
                                           utostr(Done.Launches) +
                                           " launches\n  and not on " +
                                           utostr(Done.Skipped) + ": " + Reason
                                     : "the IR is defined on every launch"},
                OS);
}
