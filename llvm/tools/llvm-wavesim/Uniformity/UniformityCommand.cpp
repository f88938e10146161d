//===- UniformityCommand.cpp ----------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Uniformity/UniformityCommand.h"
#include "Generator/Generator.h"
#include "Inputs/Inputs.h"
#include "Judge/Subject.h"
#include "Uniformity/Checker.h"
#include "Uniformity/SmallGraphs.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/TargetSelect.h"
#include "llvm/Target/TargetMachine.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;
using namespace llvm::wavesim;

static constexpr unsigned MaxExhaustiveBlocks = 6;
static constexpr unsigned MaxSampledBlocks = 64;
/// Every lane's path is kept, so a launch is watched only for this long.
static constexpr uint64_t MaxWatchedSteps = 20'000;
/// Lanes in a graph need not end. This lets each block run about six times.
static constexpr uint64_t StepsPerGraphBlock = 50;
/// Unsound functions past this many are only counted.
static constexpr unsigned MaxReports = 5;

static cl::OptionCategory Category("Uniformity check options");

static cl::opt<bool> CheckUniformity(
    "check-uniformity", cl::cat(Category),
    cl::desc("Run the IR, and fail if a value called uniform differs among "
             "converged lanes"));
static cl::opt<unsigned> NumGenerated(
    "uniformity-generated", cl::value_desc("count"), cl::cat(Category),
    cl::desc("Check generated functions, starting with that of -seed"));
static cl::opt<unsigned>
    GraphBlocks("uniformity-graphs", cl::value_desc("blocks"),
                cl::cat(Category),
                cl::desc("Check all graphs of up to this many blocks"));
static cl::opt<unsigned> NumSampled(
    "uniformity-sample", cl::value_desc("count"), cl::cat(Category),
    cl::desc("With -uniformity-graphs, check only this many random graphs"));

cl::OptionCategory &wavesim::getUniformityCategory() { return Category; }

bool wavesim::isUniformityCheckRequested() {
  return CheckUniformity || NumGenerated.getNumOccurrences() ||
         GraphBlocks.getNumOccurrences() || NumSampled.getNumOccurrences();
}

namespace {
class Campaign {
public:
  Campaign(const UniformityOptions &Options, raw_ostream &OS)
      : Options(Options), OS(OS) {}

  Error checkFile();
  Error checkGenerated();
  Error checkGraphs();
  Expected<bool> finish();

private:
  const UniformityOptions &Options;
  raw_ostream &OS;
  std::unique_ptr<TargetMachine> TM;
  UniformityCounts Counts;
  uint64_t Functions = 0, Launches = 0, Refused = 0, Unsound = 0;
  /// Why the first function that could not be run could not.
  std::string Unchecked;

  Error createTarget(StringRef Fallback = "");
  unsigned getWaveSize(const Function &F) const {
    return TM->getSubtargetImpl(F)->checkFeatures("+wavefrontsize32") ? 32 : 64;
  }
  bool check(Function &F, const Twine &Name, unsigned NumLaunches,
             uint64_t MaxSteps,
             function_ref<Expected<Launch>(unsigned)> GetLaunch);
};
} // namespace

Error Campaign::createTarget(StringRef Fallback) {
  StringRef Name = Options.Triple.empty() ? Fallback : Options.Triple;
  Triple TT(Triple::normalize(Name.empty() ? "amdgcn--" : Name));
  if (!TT.isAMDGCN())
    return createStringError("the target " + TT.str() + " is not amdgcn");
  LLVMInitializeAMDGPUTargetInfo();
  LLVMInitializeAMDGPUTargetMC();
  LLVMInitializeAMDGPUTarget();
  std::string Problem;
  const Target *T = TargetRegistry::lookupTarget(TT.str(), Problem);
  if (!T)
    return createStringError(Problem);
  TM.reset(T->createTargetMachine(TT.str(), Options.CPU, Options.Features,
                                  TargetOptions(), std::nullopt));
  if (!Options.CPU.empty() &&
      !TM->getMCSubtargetInfo()->isCPUStringValid(Options.CPU))
    return createStringError("unknown processor '" + Options.CPU + "'");
  return Error::success();
}

/// \returns whether faults were printed.
bool Campaign::check(Function &F, const Twine &Name, unsigned NumLaunches,
                     uint64_t MaxSteps,
                     function_ref<Expected<Launch>(unsigned)> GetLaunch) {
  UniformityChecker Checker(F, TM->getTargetIRAnalysis());
  Reference Evaluator(F);
  auto Run = [&](unsigned Index) -> Error {
    Expected<Launch> L = GetLaunch(Index);
    if (!L)
      return L.takeError();
    Checker.startLaunch(L->Lanes.size());
    // What the lanes did before they passed a limit is as good as a whole run.
    if (Error E = handleErrors(
            Evaluator.run(*L, {MaxSteps, &Checker}).takeError(),
            [&](std::unique_ptr<ReferenceError> Cause) -> Error {
              if (Cause->getKind() == ReferenceError::LimitExceeded &&
                  Checker.hasStarted())
                return Error::success();
              return Error(std::move(Cause));
            }))
      return E;
    return Checker.finishLaunch(L->WaveSize);
  };

  unsigned Watched = 0;
  std::string Refusal;
  for (unsigned Index : seq(NumLaunches)) {
    if (Error E = Run(Index))
      Refusal = toString(std::move(E));
    else
      ++Watched;
  }
  Launches += Watched;
  Refused += NumLaunches - Watched;
  if (!Watched) {
    if (Unchecked.empty())
      Unchecked = ("no launch of " + Name + " could be run: " + Refusal).str();
    return false;
  }

  ++Functions;
  Checker.addCountsTo(Counts);
  if (Checker.getFaults().empty() || ++Unsound > MaxReports)
    return false;
  for (StringRef Fault : Checker.getFaults())
    OS << Name << ": " << Fault << '\n';
  return true;
}

Error Campaign::checkFile() {
  SubjectOptions Reading;
  Reading.MaxInstructions = Options.MaxInstructions;
  auto S = Subject::open(Options.InputPath, std::move(Reading));
  if (!S)
    return S.takeError();
  std::unique_ptr<Module> M = CloneModule((*S)->getModule());
  if (Error E = createTarget(M->getTargetTriple()))
    return E;
  for (const std::string &Name : Options.Functions)
    if (const Function *F = M->getFunction(Name); !F || F->isDeclaration())
      return createStringError("the file does not define @" + Name);

  for (Function &F : *M) {
    if (F.isDeclaration() || (!Options.Functions.empty() &&
                              !is_contained(Options.Functions, F.getName())))
      continue;
    unsigned WaveSize = getWaveSize(F);
    std::optional<StatedLaunch> Stated;
    if (Error E =
            parseStatedLaunch((*S)->getText(), F, WaveSize).moveInto(Stated))
      return E;
    check(F, "@" + F.getName(), Options.Launches + Stated.has_value(),
          MaxWatchedSteps, [&](unsigned Index) -> Expected<Launch> {
            if (Index == Options.Launches)
              return Stated->Inputs;
            return makeLaunch(F, WaveSize, Options.Seed, Index);
          });
  }
  return Error::success();
}

Error Campaign::checkGenerated() {
  if (Error E = createTarget())
    return E;
  for (unsigned Offset : seq<unsigned>(NumGenerated)) {
    GeneratorOptions Program;
    Program.Seed = Options.Seed + Offset;
    Program.Memory = Program.Seed & 1;
    Program.CrossLane = Program.Seed & 2;
    Program.Kill = Program.Seed & 4;
    LLVMContext Context;
    std::unique_ptr<Module> M = generateProgram(Context, Program);
    M->setDataLayout(TM->createDataLayout());
    Function &F = *M->getFunction("generated");
    if (check(F, "seed " + Twine(Program.Seed), Options.Launches,
              MaxWatchedSteps, [&](unsigned Index) {
                return makeLaunch(F, getWaveSize(F), Program.Seed, Index);
              }))
      OS << *M;
  }
  return Error::success();
}

Error Campaign::checkGraphs() {
  bool Sampling = NumSampled.getNumOccurrences();
  unsigned Limit = Sampling ? MaxSampledBlocks : MaxExhaustiveBlocks;
  if (GraphBlocks < 1 || GraphBlocks > Limit)
    return createStringError("-uniformity-graphs must be from 1 to " +
                             Twine(Limit) + (Sampling ? " with" : " without") +
                             " -uniformity-sample");
  if (Error E = createTarget())
    return E;

  LLVMContext Context;
  Module M("graphs", Context);
  M.setDataLayout(TM->createDataLayout());
  Random R(Options.Seed);
  auto Check = [&](const SmallGraph &G) {
    Function &F = buildGraphFunction(M, G, R);
    if (check(F, "graph " + Twine(Functions), Options.Launches,
              StepsPerGraphBlock * G.size(),
              [&](unsigned) { return makeGraphLaunch(R); }))
      OS << F;
    F.eraseFromParent();
  };

  for (unsigned I = 0; I != NumSampled; ++I)
    Check(makeRandomGraph(GraphBlocks, R));
  for (unsigned Size = 1; !Sampling && Size <= GraphBlocks; ++Size) {
    uint64_t Count = forEachGraph(Size, Check);
    OS << "graphs of size " << Size << ": " << Count << '\n';
  }
  return Error::success();
}

Expected<bool> Campaign::finish() {
  if (!Unsound && !Unchecked.empty())
    return createStringError(Unchecked);
  if (!Functions)
    return createStringError("there is no function to check");
  OS << "values called uniform: " << Counts.Uniform << '\n'
     << "values called divergent: " << Counts.Divergent << '\n'
     << "  that never differed: " << Counts.NeverDiffered << '\n'
     << "  that no two converged lanes computed: " << Counts.NeverCompared
     << '\n'
     << "verdict: " << (Unsound ? "unsound" : "sound")
     << " functions=" << Functions << " unsound=" << Unsound
     << " launches=" << Launches << " refused=" << Refused << '\n';
  return !Unsound;
}

Expected<bool> wavesim::runUniformityCheck(const UniformityOptions &Options,
                                           raw_ostream &OS) {
  bool File = !Options.InputPath.empty();
  bool Generated = NumGenerated.getNumOccurrences();
  bool Graphs = GraphBlocks.getNumOccurrences();
  if (NumSampled.getNumOccurrences() && !Graphs)
    return createStringError("-uniformity-sample needs -uniformity-graphs");
  if (File + Generated + Graphs != 1)
    return createStringError("the uniformity check needs exactly one of an IR "
                             "file, -uniformity-generated and "
                             "-uniformity-graphs");
  if (!Options.Launches)
    return createStringError("-launches must be at least 1");

  Campaign C(Options, OS);
  if (Error E = File        ? C.checkFile()
                : Generated ? C.checkGenerated()
                            : C.checkGraphs())
    return E;
  return C.finish();
}
