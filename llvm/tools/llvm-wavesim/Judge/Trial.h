//===- Trial.h - One launch, on both sides ----------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The wave is first held to the reference's usual guesses, bit for bit. Only
/// if it differs, and something was guessed, does a Tolerance decide whether
/// the difference is one that the IR allows.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_WAVESIM_JUDGE_TRIAL_H
#define LLVM_TOOLS_LLVM_WAVESIM_JUDGE_TRIAL_H

#include "Judge/ExportRules.h"
#include "Reference/Reference.h"
#include "Wave/Simulator.h"

namespace llvm::wavesim {

struct StatedLaunch;

struct TrialResult {
  Verdict V;
  /// Why the IR has no outcome to compare with, if it has none.
  std::optional<ReferenceError::Kind> Refused;
  std::string Refusal;
  SourceLocation RefusedAt;
  /// The wave differs from the usual guesses. Either the tolerance allows for
  /// that, or the launch is refused.
  bool Strayed = false;
  std::optional<Outcome> Wanted;
  /// Nothing if the wave was not run.
  std::optional<gcn::Run> Got;
  Trail Path;
};

class Trial {
public:
  Trial(const Function &F, const gcn::Simulator &Sim, uint64_t MaxSteps)
      : F(F), Sim(Sim), MaxSteps(MaxSteps), Rules(F, Sim.getChip()), IR(F) {}

  /// Runs the reference. \p Supply may be null.
  TrialResult evaluate(const Launch &L, Supplier *Supply);
  /// Runs the wave, and holds it against whichever there is of \p R.Wanted and
  /// \p Stated.
  void simulate(const Launch &L, uint64_t Seed, const StatedLaunch *Stated,
                raw_ostream *Trace, TrialResult &R);

private:
  Expected<Outcome> runReference(const Launch &L, Latitude Choices,
                                 Supplier *Supply, Trail &Path);
  void noteRefusal(Error E, TrialResult &R);
  Verdict assess(const Launch &L, const Outcome &Wanted,
                 const gcn::Run &Got) const;
  void reconsider(const Launch &L, TrialResult &R);

  const Function &F;
  const gcn::Simulator &Sim;
  uint64_t MaxSteps;
  ExportRules Rules;
  Reference IR;
  uint64_t MaxIRSteps = ReferenceOptions().MaxSteps;
  uint64_t LongestRun = 0;
};

} // namespace llvm::wavesim

#endif // LLVM_TOOLS_LLVM_WAVESIM_JUDGE_TRIAL_H
