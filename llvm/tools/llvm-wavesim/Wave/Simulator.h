//===- Simulator.h - Runs the code of a function ----------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The waves of a work-group take turns, each running as far as its next
/// barrier. That is one of the schedules the hardware may choose, and a program
/// without a data race gives the same result under all of them.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_WAVESIM_WAVE_SIMULATOR_H
#define LLVM_TOOLS_LLVM_WAVESIM_WAVE_SIMULATOR_H

#include "Wave/Convention.h"

namespace llvm::wavesim::gcn {

struct SimulatorOptions {
  /// Chooses the contents of what nothing has written.
  uint64_t Seed = 0;
  uint64_t MaxSteps = 0;
  raw_ostream *Trace = nullptr;
  /// What the IR does with the launch, if that is known.
  const Outcome *Wanted = nullptr;
  /// The steps after this one go into Run::Log.
  uint64_t LogAfter = UINT64_MAX;
};

class Simulator {
public:
  /// Fails if \p F or a function it refers to holds an unknown instruction,
  /// whether or not any launch would reach it.
  static Expected<Simulator> create(const Function &F, const Assembly &Code);

  Run run(const Launch &L, const SimulatorOptions &Options) const;
  const Convention &getConvention() const { return CC; }
  const Chip &getChip() const { return Code->getChip(); }
  /// The instructions of the function and of those that it refers to.
  unsigned getNumInsts() const { return NumInsts; }
  /// Those of the functions of which some instruction is in \p Ran.
  unsigned getNumInsts(const BitVector &Ran) const;

private:
  Simulator(const Assembly &Code, const Inst &Entry, Convention CC,
            Contracts Promises, bool FencedBarriers, unsigned NumInsts)
      : Code(&Code), Entry(&Entry), CC(std::move(CC)),
        Promises(std::move(Promises)), FencedBarriers(FencedBarriers),
        NumInsts(NumInsts) {}

  const Assembly *Code;
  const Inst *Entry;
  Convention CC;
  Contracts Promises;
  bool FencedBarriers;
  unsigned NumInsts;
};

} // namespace llvm::wavesim::gcn

#endif // LLVM_TOOLS_LLVM_WAVESIM_WAVE_SIMULATOR_H
