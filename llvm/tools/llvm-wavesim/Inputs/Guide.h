//===- Guide.h - Chooses launches that reach new code -----------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The guide keeps the recipes that reached new code. To get past a branch that
/// has gone only one way, it takes a recipe that came to the branch and changes
/// the inputs that the condition depends on, with the constants that they are
/// compared with on the way there.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_WAVESIM_INPUTS_GUIDE_H
#define LLVM_TOOLS_LLVM_WAVESIM_INPUTS_GUIDE_H

#include "Inputs/SeededLaunch.h"

namespace llvm::wavesim {

class Guide {
public:
  Guide(const Roles &Uses, uint64_t Seed)
      : Uses(Uses), Seed(Seed), Dice(Seed, ~0ULL) {}

  /// Takes note of the Trail::Points of a launch. \p Compared says that it
  /// was not skipped, and \p IsNew that it ran new machine code.
  void learn(const Recipe &From, DenseSet<const Value *> Points, bool Compared,
             bool IsNew);
  /// From now on proposes only launches of one lane, which cost least.
  void economize() { IsThrifty = true; }
  /// Whether some branch or kill has a way that no compared launch has taken.
  bool hasTargets();
  Recipe propose();

private:
  struct Entry {
    Recipe From;
    DenseSet<const Value *> Points;
    bool Compared;
  };
  /// What a condition depends on.
  struct Slice {
    SmallVector<Site> Sites;
    Numbers Source;
    bool UsesScene = false;
  };

  void findTargets();
  const Slice &getSlice(const Value &Target);
  void changeInput(Recipe &R, const Slice &S);
  void changeSetting(Recipe &R);
  Occupancy pickLanes();

  const Roles &Uses;
  uint64_t Seed;
  Random Dice;
  unsigned NumProposed = 0;
  bool IsThrifty = false;
  std::vector<Entry> Pool;
  /// The points that any launch has reached, and that a compared one has.
  DenseSet<const Value *> Seen, Covered;
  /// Blocks with a successor to cover and kills that no lane has survived, more
  /// often the more lies behind them.
  std::vector<const Value *> Targets;
  bool TargetsAreStale = true;
  DenseMap<const Value *, Slice> Slices;
};

} // namespace llvm::wavesim

#endif // LLVM_TOOLS_LLVM_WAVESIM_INPUTS_GUIDE_H
