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
#include "Judge/JudgeFile.h"
#include "Options.h"
#include "Output/Buffers.h"
#include "Output/HTML.h"
#include "Output/JSON.h"
#include "Uniformity/UniformityCommand.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;
using namespace llvm::wavesim;
using namespace llvm::wavesim::opts;

static constexpr int CannotJudge = 2;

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
