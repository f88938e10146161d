//===- Judge.h - Judges one function ----------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A function is right only if at least one launch was compared, none differed,
/// and some bit of its output was not left open. A made-up launch for which the
/// IR has no one answer is skipped. The report says what the verdict rests on.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_WAVESIM_JUDGE_JUDGE_H
#define LLVM_TOOLS_LLVM_WAVESIM_JUDGE_JUDGE_H

#include "Judge/Finding.h"
#include "llvm/Support/raw_ostream.h"

namespace llvm::wavesim {

struct StatedLaunch;
namespace gcn {
class Assembly;
struct Chip;
} // namespace gcn

struct JudgeOptions {
  uint64_t Seed = 0;
  /// The made-up launches to run, as a half-open range of their numbers.
  unsigned FirstLaunch = 0;
  unsigned EndLaunch = 0;
  /// The most launches to add in search of code that has not run.
  unsigned GuidedLaunches = 0;
  /// Whether to stop making up launches once they have taken long.
  bool LimitWork = false;
  /// A made-up launch with undefined behavior is not skipped, but refused.
  bool RequireDefined = false;
  /// Trust the stated results, and do not evaluate the IR.
  bool StatedOnly = false;
  /// The function is a stand-in, so the launch need state no result.
  bool WithoutIR = false;
  /// The rules whose breaches are not reported.
  gcn::RuleSet Waived;
  uint64_t MaxSteps = 0;
  bool Trace = false;
  bool Draw = false;
};

/// Prints a report to \p OS, and leaves in \p Found what the verdict rests on.
/// \p Stated may be null.
Verdict judge(const Function &F, const gcn::Assembly &Code,
              const StatedLaunch *Stated, const JudgeOptions &Options,
              Finding &Found, raw_ostream &OS);

/// Evaluates the IR alone on the stated launch, and prints the results.
Verdict judgeReference(const Function &F, const gcn::Chip &C,
                       const StatedLaunch &Stated, Finding &Found,
                       raw_ostream &OS);

/// Evaluates the IR alone on the made-up launches. The verdict is right if it
/// has a defined result on every one that stays within its buffers.
Verdict judgeDefinedness(const Function &F, const gcn::Chip &C,
                         const JudgeOptions &Options, Finding &Found,
                         raw_ostream &OS);

/// Prints \p V as the verdict on \p F, and returns it.
Verdict report(const Function &F, Verdict V, raw_ostream &OS);

} // namespace llvm::wavesim

#endif // LLVM_TOOLS_LLVM_WAVESIM_JUDGE_JUDGE_H
