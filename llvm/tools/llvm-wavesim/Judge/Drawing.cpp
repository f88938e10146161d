//===- Drawing.cpp - The steps of a launch, to be shown -------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A drawing is bounded, so that a browser can show one for each function of a
/// file, and it always holds its mark.
///
//===----------------------------------------------------------------------===//

#include "Judge/Drawing.h"
#include "Wave/Simulator.h"

using namespace llvm;
using namespace llvm::wavesim;

static constexpr uint64_t StepsAhead = 2000, StepsBehind = 500;

Drawing wavesim::drawLaunch(const gcn::Simulator &Sim, const Launch &L,
                            uint64_t Seed, const Outcome *Wanted,
                            uint64_t NumSteps, uint64_t Mark, StringRef Title) {
  gcn::SimulatorOptions Options;
  Options.Seed = Seed;
  Options.Wanted = Wanted;
  Options.MaxSteps = std::min(NumSteps, Mark + StepsBehind);
  Options.LogAfter = Mark - std::min(Mark, StepsAhead);
  Drawing D = {Title.str(), L.WaveSize, SmallVector<uint64_t>(L.getNumWaves()),
               Sim.run(L, Options).Log, NumSteps};
  for (auto [Lane, Input] : enumerate(L.Lanes))
    D.Launched[Lane / L.WaveSize] |= uint64_t(Input.Active)
                                     << Lane % L.WaveSize;
  return D;
}
