//===- Checker.h ------------------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Holds the uniformity analysis to its promise: what it calls uniform under
/// any cycle hierarchy is equal in all executions that are converged under any
/// cycle hierarchy. Bits that the IR leaves open are equal to anything.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_WAVESIM_UNIFORMITY_CHECKER_H
#define LLVM_TOOLS_LLVM_WAVESIM_UNIFORMITY_CHECKER_H

#include "Reference/Reference.h"
#include "llvm/IR/CycleInfo.h"
#include <deque>

namespace llvm {
class TargetIRAnalysis;
class Use;
} // namespace llvm

namespace llvm::wavesim {

/// Counts of the instructions that have a value.
struct UniformityCounts {
  uint64_t Uniform = 0;
  uint64_t Divergent = 0;
  /// Those called divergent that never differed.
  uint64_t NeverDiffered = 0;
  /// Those among NeverDiffered that no two lanes ran converged.
  uint64_t NeverCompared = 0;
};

/// Watches launches of one function.
class UniformityChecker final : public Observer {
public:
  /// Runs the analysis. \p F changes meanwhile, but ends up as it was.
  UniformityChecker(Function &F, const TargetIRAnalysis &Target);

  void enterBlock(const BasicBlock &BB, ArrayRef<unsigned> Lanes) override;
  void computeValue(const Instruction &I, unsigned Lane,
                    ArrayRef<Datum> Scalars) override;

  /// Forgets the paths of the previous launch.
  void startLaunch(unsigned NumLanes);

  /// Whether any lane of this launch has begun to run.
  bool hasStarted() const {
    return any_of(Paths, [](const Path &P) { return !P.Visits.empty(); });
  }

  /// Compares what the lanes have computed, whether or not they have ended.
  Error finishLaunch(unsigned WaveSize);

  /// One line for each wrong answer of the analysis that has been seen.
  ArrayRef<std::string> getFaults() const { return Faults; }

  void addCountsTo(UniformityCounts &Counts) const;

private:
  /// A value as it is defined, or as it is used in another block.
  struct Probe {
    const Instruction *Def;
    const Use *At = nullptr;
    /// The answer under LLVM's own hierarchy.
    bool CalledUniform = false;
    /// Whether it is called uniform under any.
    bool MustAgree = false;
    bool Compared = false;
    bool Differed = false;
  };

  /// A reading of a probe: a slice of Path::Scalars.
  struct Sample {
    unsigned Probe = 0, Begin = 0, Size = 0;
  };

  struct Path {
    /// Each block with the index of its first sample.
    std::vector<std::pair<const BasicBlock *, unsigned>> Visits;
    std::vector<Sample> Samples;
    std::vector<Datum> Scalars;
    /// Indexed by the probe of a definition.
    std::vector<Sample> Latest;
  };

  /// What the lanes of one convergence class agree on, for one scalar.
  struct Agreement {
    Datum Value;
    unsigned Lane;
  };

  const Function &F;
  std::deque<CycleInfo> Hierarchies;
  std::vector<Probe> Probes;
  DenseMap<const Instruction *, unsigned> DefProbes;
  /// For each block, the probes of its uses, with those of the definitions.
  DenseMap<const BasicBlock *, SmallVector<std::pair<unsigned, unsigned>>>
      UseProbes;
  std::vector<Path> Paths;
  bool IsRecursive = false;
  std::vector<std::string> Faults;

  void addProbes();
  void compareLanes(const CycleInfo &Cycles, unsigned WaveSize);
  void compare(Probe &P, Agreement &Agreed, const Datum &Value, unsigned Lane,
               const CycleInfo &Cycles);
};

} // namespace llvm::wavesim

#endif // LLVM_TOOLS_LLVM_WAVESIM_UNIFORMITY_CHECKER_H
