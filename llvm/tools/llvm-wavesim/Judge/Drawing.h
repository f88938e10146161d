//===- Drawing.h - The steps of a launch, to be shown -----------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A run depends only on its launch and its seed. So no steps are kept while a
/// launch is judged: the one to be drawn runs a second time.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_WAVESIM_JUDGE_DRAWING_H
#define LLVM_TOOLS_LLVM_WAVESIM_JUDGE_DRAWING_H

#include "Wave/Run.h"

namespace llvm::wavesim {

namespace gcn {
class Simulator;
} // namespace gcn

struct Drawing {
  std::string Title;
  unsigned WaveSize = 0;
  /// For each wave, exec on entry.
  SmallVector<uint64_t> Launched;
  /// Some consecutive steps, out of NumSteps.
  std::vector<gcn::LoggedStep> Steps;
  uint64_t NumSteps = 0;
};

/// Draws the steps around \p Mark, or the first ones if it is zero. The launch
/// is known to take \p NumSteps with \p Seed and \p Wanted, which may be null.
Drawing drawLaunch(const gcn::Simulator &Sim, const Launch &L, uint64_t Seed,
                   const Outcome *Wanted, uint64_t NumSteps, uint64_t Mark,
                   StringRef Title);

} // namespace llvm::wavesim

#endif // LLVM_TOOLS_LLVM_WAVESIM_JUDGE_DRAWING_H
