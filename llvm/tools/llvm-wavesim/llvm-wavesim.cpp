//===- llvm-wavesim.cpp - Check AMDGPU code by running it -----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Runs the code that llc makes of a file on simulated waves, and compares
/// every lane with the IR. The exit code is 0 only if the code was judged and
/// found right, or had nothing to be compared with and broke no rule. It is 1
/// only if the code was found at fault. All else is 2.
///
//===----------------------------------------------------------------------===//

#include "Generator/GenerateCommand.h"
#include "Inputs/Inputs.h"
#include "Judge/Judge.h"
#include "Judge/StandIn.h"
#include "Judge/Subject.h"
#include "Output/Buffers.h"
#include "Output/HTML.h"
#include "Output/JSON.h"
#include "Uniformity/UniformityCommand.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/Instruction.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;
using namespace llvm::wavesim;

static constexpr int CannotJudge = 2;

static cl::OptionCategory Category("Simulation options");

static cl::opt<std::string> InputPath(cl::Positional, cl::desc("<IR file>"),
                                      cl::cat(Category));
static cl::opt<std::string> MArch("march", cl::desc("Must be amdgcn"),
                                  cl::init("amdgcn"), cl::cat(Category));
static cl::opt<std::string>
    MTriple("mtriple", cl::value_desc("triple"), cl::cat(Category),
            cl::desc("Target triple (default: the file's, or amdgcn--)"));
static cl::opt<std::string> MCPU("mcpu", cl::value_desc("name"),
                                 cl::desc("Target processor, as for llc"),
                                 cl::cat(Category));
static cl::list<std::string> MAttrs("mattr", cl::CommaSeparated,
                                    cl::value_desc("+a,-b"),
                                    cl::desc("Target features, as for llc"),
                                    cl::cat(Category));
static cl::opt<std::string>
    LLC("llc", cl::value_desc("program"), cl::cat(Category),
        cl::desc("The compiler (default: the llc beside this tool)"));
static cl::list<std::string> LLCArgs("llc-arg", cl::value_desc("argument"),
                                     cl::desc("Pass an argument to llc"),
                                     cl::cat(Category));
static cl::opt<unsigned>
    LLCTimeout("llc-timeout", cl::init(60), cl::value_desc("seconds"),
               cl::desc("Time limit for llc, or 0 for none (default: 60)"),
               cl::cat(Category));
static cl::opt<std::string>
    AssemblyPath("asm", cl::value_desc("file"), cl::cat(Category),
                 cl::desc("Judge this assembly, and do not run llc"));
static cl::opt<std::string> ObjectPath(
    "object", cl::value_desc("file"), cl::cat(Category),
    cl::desc("Judge this object or code object, and do not run llc"));
static cl::list<std::string> Functions("function", cl::value_desc("name"),
                                       cl::desc("Judge only this function"),
                                       cl::cat(Category));
static cl::opt<uint64_t> Seed("seed", cl::init(0), cl::value_desc("number"),
                              cl::desc("Seed for all that is random"),
                              cl::cat(Category));
static cl::opt<unsigned>
    Launches("launches", cl::init(48), cl::value_desc("count"),
             cl::desc("Launches to make up for each function (default: 48)"),
             cl::cat(Category));
static cl::opt<unsigned>
    OnlyLaunch("launch", cl::value_desc("number"), cl::cat(Category),
               cl::desc("Run only the made-up launch with this number"));
static cl::opt<unsigned> GuidedLaunches(
    "guided-launches", cl::init(1000), cl::value_desc("count"),
    cl::cat(Category),
    cl::desc("Most launches to add in search of code that has not run "
             "(default: 1000, or 0 with -launches or -launch)"));
static cl::opt<std::string>
    LaunchPath("launch-file", cl::value_desc("file"), cl::cat(Category),
               cl::desc("Run the launch that this file states, and no other"));
static cl::opt<bool> RequireDefined(
    "require-defined", cl::cat(Category),
    cl::desc("Do not skip a made-up launch on which the IR is undefined"));
static cl::opt<bool>
    StatedOnly("stated-only", cl::cat(Category),
               cl::desc("Compare with the LANE lines alone, not with the IR"));
static cl::opt<bool> IgnoreStated("ignore-stated", cl::cat(Category),
                                  cl::desc("Ignore the LANE lines"));
static cl::opt<bool> ReferenceOnly(
    "reference-only", cl::cat(Category),
    cl::desc("Run no machine code: compare the IR with the LANE lines, or "
             "else check that it is defined"));
static cl::list<std::string>
    Waived("waive", cl::CommaSeparated, cl::value_desc("rule,..."),
           cl::desc("Do not report these named rules of the hardware, or all"),
           cl::cat(Category));
static cl::opt<bool>
    Trace("trace", cl::cat(Category),
          cl::desc("Print each instruction that runs, with its exec mask"));
static cl::opt<std::string>
    JSONPath("json", cl::ValueOptional, cl::value_desc("file"),
             cl::cat(Category),
             cl::desc("Write the verdicts as JSON to the file, or else in "
                      "place of the text"));
static cl::opt<std::string>
    ReportPath("report", cl::value_desc("file.html"), cl::cat(Category),
               cl::desc("Draw a launch of each function as a web page"));
static cl::opt<std::string>
    BufferPath("save-buffers", cl::value_desc("directory"), cl::cat(Category),
               cl::desc("Write the buffers that the stated launch leaves"));
static cl::opt<uint64_t> MaxSteps(
    "max-steps", cl::init(20'000'000), cl::value_desc("count"),
    cl::desc("Most machine instructions in a launch (default: 20000000)"),
    cl::cat(Category));
static cl::opt<unsigned> MaxIRInstructions(
    "max-ir-instructions", cl::init(20'000), cl::value_desc("count"),
    cl::desc("Most IR instructions in the file (default: 20000)"),
    cl::cat(Category));

static bool printsJSON() {
  return JSONPath.getNumOccurrences() && (JSONPath.empty() || JSONPath == "-");
}

/// Where the reports go.
static raw_ostream &text() { return printsJSON() ? nulls() : outs(); }

static Expected<std::string> findLLC(const char *Argv0) {
  std::string Self = sys::fs::getMainExecutable(
      Argv0, reinterpret_cast<void *>(&MaxIRInstructions));
  ErrorOr<std::string> Found =
      LLC.empty() ? sys::findProgramByName("llc", sys::path::parent_path(Self))
                  : sys::findProgramByName(LLC);
  if (Found && sys::fs::can_execute(*Found))
    return *Found;
  return createStringError(
      LLC.empty() ? "there is no llc beside this tool: name one with -llc"
                  : "cannot find the program '" + LLC + "'");
}

static Expected<SubjectOptions> getSubjectOptions(const char *Argv0) {
  if (InputPath.empty() && ObjectPath.empty())
    return createStringError("no input file: see -help");
  if (InputPath.empty() && ReferenceOnly)
    return createStringError("-reference-only needs the IR");
  if (!ObjectPath.empty() && !AssemblyPath.empty())
    return createStringError("-object and -asm exclude each other");
  if (MArch != "amdgcn")
    return createStringError("-march must be amdgcn");
  for (const std::string &Name : Waived)
    if (!gcn::findRules(Name))
      return createStringError("-waive: unknown rule '" + Name + "'");
  if (StatedOnly && (IgnoreStated || OnlyLaunch.getNumOccurrences()))
    return createStringError("-stated-only needs the LANE "
                             "lines, which -ignore-stated and -launch ignore");

  if (!LaunchPath.empty() && (IgnoreStated || OnlyLaunch.getNumOccurrences()))
    return createStringError(
        "-ignore-stated and -launch would ignore -launch-file");

  if (Trace && printsJSON())
    return createStringError("-json would hide -trace: write -json=FILE");

  SubjectOptions Options;
  Options.Triple = MTriple;
  Options.CPU = MCPU;
  Options.AssemblyPath = AssemblyPath;
  Options.ObjectPath = ObjectPath;
  Options.Functions = Functions;
  Options.MaxInstructions = MaxIRInstructions;
  Options.LLC.TimeoutSeconds = LLCTimeout;
  // The simulator has to know the target, however it is given.
  std::vector<std::string> Features = MAttrs;
  for (StringRef Argument : LLCArgs) {
    auto [Name, Value] = Argument.ltrim('-').split('=');
    if (Name != "mtriple" && Name != "mcpu" && Name != "mattr")
      Options.LLC.Arguments.push_back(Argument.str());
    else if (!Argument.contains('='))
      return createStringError("write -" + Name + "=VALUE as one argument");
    else if (Name == "mattr")
      Features.push_back(Value.str());
    else
      (Name == "mcpu" ? Options.CPU : Options.Triple) = Value;
  }
  Options.Features = join(Features, ",");
  bool IsCompiled = !AssemblyPath.empty() || !ObjectPath.empty();
  if ((!IsCompiled || !LLC.empty()) && !ReferenceOnly)
    if (Error E = findLLC(Argv0).moveInto(Options.LLC.Program))
      return E;
  return Options;
}

static Verdict toVerdict(Error E) {
  return {E.isA<CompileError>() ? Verdict::Crash : Verdict::Unjudged,
          toString(std::move(E))};
}

/// A helper of the other functions is judged through them.
static bool isHelper(const Function &F) {
  return any_of(F.users(), [&](const User *U) {
    const auto *I = dyn_cast<Instruction>(U);
    return I && I->getFunction() != &F;
  });
}

/// The paths in a stated launch are relative to the file that states it.
static Expected<std::optional<StatedLaunch>>
readStatedLaunch(const Subject &S, const Function &F, unsigned WaveSize) {
  if (LaunchPath.empty())
    return parseStatedLaunch(S.getText(), F, WaveSize,
                             sys::path::parent_path(InputPath));
  auto File = MemoryBuffer::getFile(LaunchPath, /*IsText=*/true);
  if (!File)
    return createFileError(LaunchPath, File.getError());
  auto Stated = parseLaunchFile((*File)->getBuffer(), F, WaveSize,
                                sys::path::parent_path(LaunchPath));
  if (!Stated)
    return createFileError(LaunchPath, Stated.takeError());
  return Stated;
}

static bool isJudgedByDefault(const Function &F) {
  return !F.isDeclarationForLinker() && !isHelper(F) && !F.hasLocalLinkage();
}

/// Returns nothing if \p F is not among the functions to judge.
static std::optional<Verdict> judgeFunction(Subject &S, const Function &F,
                                            Finding &Found) {
  bool IsNamed = is_contained(Functions, F.getName());
  if (F.isDeclarationForLinker() || (!IsNamed && !Functions.empty()))
    return std::nullopt;
  if (!LaunchPath.empty() && !IsNamed && !isJudgedByDefault(F))
    return std::nullopt;
  Expected<gcn::Chip> C = S.getChip(F);
  if (!C)
    return report(F, toVerdict(C.takeError()), text());

  if (InputPath.empty() && LaunchPath.empty())
    return report(
        F,
        {Verdict::Unjudged, "name its IR, or state a launch with -launch-file\n"
                            "  its arguments: " +
                                describeArguments(F)},
        text());

  std::optional<StatedLaunch> Stated;
  if (!IgnoreStated && !OnlyLaunch.getNumOccurrences())
    if (Error E = readStatedLaunch(S, F, C->WaveSize).moveInto(Stated))
      return report(F, toVerdict(std::move(E)), text());
  if (!Stated && (StatedOnly || (!IsNamed && !isJudgedByDefault(F))))
    return std::nullopt;
  if (ReferenceOnly && Stated)
    return judgeReference(F, *C, *Stated, Found, text());

  JudgeOptions Options;
  Options.Seed = Seed;
  Options.FirstLaunch = OnlyLaunch;
  Options.EndLaunch =
      OnlyLaunch.getNumOccurrences() ? OnlyLaunch + 1 : Launches;
  if (!LaunchPath.empty() && !Launches.getNumOccurrences())
    Options.EndLaunch = 0;
  // Who counts the launches gets just those.
  bool IsCounted = Launches.getNumOccurrences() ||
                   OnlyLaunch.getNumOccurrences() || !LaunchPath.empty();
  if (!IsCounted || GuidedLaunches.getNumOccurrences())
    Options.GuidedLaunches = GuidedLaunches;
  Options.LimitWork = !IsCounted && !GuidedLaunches.getNumOccurrences();
  Options.RequireDefined = RequireDefined;
  Options.WithoutIR = InputPath.empty();
  Options.StatedOnly = StatedOnly || Options.WithoutIR;
  Options.MaxSteps = MaxSteps;
  Options.Trace = Trace;
  Options.Draw = !ReportPath.empty();
  for (const std::string &Name : Waived)
    Options.Waived |= gcn::findRules(Name).value_or(0);
  if (ReferenceOnly)
    return judgeDefinedness(F, *C, Options, Found, text());

  Expected<const gcn::Assembly &> Code = S.getCode(F);
  if (!Code)
    return report(F, toVerdict(Code.takeError()), text());
  return judge(F, *Code, Stated ? &*Stated : nullptr, Options, Found, text());
}

/// The findings refer to \p S.
static Expected<Verdict> judgeFile(const char *Argv0,
                                   std::unique_ptr<Subject> &S,
                                   std::vector<Finding> &Findings) {
  Expected<SubjectOptions> Options = getSubjectOptions(Argv0);
  if (!Options)
    return Options.takeError();
  if (Error E = Subject::open(InputPath, std::move(*Options)).moveInto(S))
    return E;
  const Module &M = S->getModule();
  for (const std::string &Name : Functions)
    if (const Function *F = M.getFunction(Name); !F || F->isDeclaration())
      return createStringError("the file does not define @" + Name);
  if (!LaunchPath.empty() && (Functions.empty() ? count_if(M, isJudgedByDefault)
                                                : Functions.size()) > 1)
    return createStringError(
        "-launch-file is for one function: name it with -function");

  std::optional<Verdict> Result;
  for (const Function &F : M) {
    Finding Found = {&F};
    std::optional<Verdict> V = judgeFunction(*S, F, Found);
    if (!V)
      continue;
    Found.V = *V;
    Findings.push_back(std::move(Found));
    Result ? Result->merge(*V) : void(Result = V);
    // llc would only fail again.
    if (V->K == Verdict::Crash)
      break;
  }
  if (!Result)
    return createStringError(StatedOnly
                                 ? "no function has LANE lines"
                                 : "the file defines no function to run");
  return *Result;
}

static void printError(StringRef Message) {
  WithColor::error(errs(), "llvm-wavesim") << Message << '\n';
}

static Error writeFile(StringRef Path,
                       function_ref<void(raw_ostream &)> Print) {
  return writeToOutput(Path, [&](raw_ostream &OS) {
    Print(OS);
    return Error::success();
  });
}

/// Writes what the options ask for besides the text.
static Error writeOutputs(const Verdict &V, const Tally &Total,
                          ArrayRef<Finding> Findings) {
  Error Failures = Error::success();
  auto Keep = [&](Error E) {
    Failures = joinErrors(std::move(Failures), std::move(E));
  };
  if (JSONPath.getNumOccurrences())
    Keep(
        writeFile(printsJSON() ? "-" : StringRef(JSONPath),
                  [&](raw_ostream &OS) { printJSON(OS, V, Total, Findings); }));
  if (!ReportPath.empty())
    Keep(writeFile(ReportPath, [&](raw_ostream &OS) {
      printHTML(
          OS, sys::path::filename(ObjectPath.empty() ? InputPath : ObjectPath),
          V, Findings);
    }));
  if (!BufferPath.empty())
    Keep(saveBuffers(BufferPath, Findings));
  return Failures;
}

int main(int argc, char **argv) {
  InitLLVM X(argc, argv);
  // LLVM's own way out of a fatal error would read as a verdict.
  install_fatal_error_handler([](void *, const char *Message, bool) {
    printError(Message);
    std::exit(CannotJudge);
  });
  cl::HideUnrelatedOptions(
      {&Category, &getGenerateCategory(), &getUniformityCategory()});
  if (!cl::ParseCommandLineOptions(
          argc, argv, "Runs AMDGPU code and compares every lane with the IR\n",
          &errs()))
    return CannotJudge;

  if (isGenerateRequested()) {
    if (Error E = runGenerateCommand(Seed, outs())) {
      printError(toString(std::move(E)));
      return CannotJudge;
    }
    return 0;
  }

  if (isUniformityCheckRequested()) {
    Expected<bool> IsSound =
        runUniformityCheck({InputPath, MTriple, MCPU, join(MAttrs, ","),
                            Functions, Seed, Launches, MaxIRInstructions},
                           outs());
    if (!IsSound) {
      printError(toString(IsSound.takeError()));
      return CannotJudge;
    }
    return *IsSound ? 0 : 1;
  }

  std::unique_ptr<Subject> S;
  std::vector<Finding> Findings;
  Verdict V;
  if (Error E = judgeFile(argv[0], S, Findings).moveInto(V)) {
    V = toVerdict(std::move(E));
    printError(V.Cause);
  }
  Tally Total;
  for (const Finding &Found : Findings)
    Total += Found.Done;
  text() << "verdict: " << V.getWord() << " launches=" << Total.Launches
         << " instructions=" << Total.Steps << " skipped=" << Total.Skipped
         << " ran=" << Total.InstsRun << '/' << Total.Insts
         << " bits=" << Total.Bits;
  if (V.K != Verdict::Right)
    text() << ' ' << V.getSummary();
  text() << '\n';
  if (Error E = writeOutputs(V, Total, Findings)) {
    printError(toString(std::move(E)));
    return CannotJudge;
  }
  return V.getExitCode();
}
