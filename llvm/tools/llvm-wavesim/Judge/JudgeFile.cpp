//===- JudgeFile.cpp - Judge the functions of a file ----------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Judge/JudgeFile.h"
#include "Inputs/Inputs.h"
#include "Judge/StandIn.h"
#include "Options.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/Instruction.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"

using namespace llvm;
using namespace llvm::wavesim;
using namespace llvm::wavesim::opts;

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

Verdict wavesim::toVerdict(Error E) {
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

Expected<Verdict> wavesim::judgeFile(const char *Argv0,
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
