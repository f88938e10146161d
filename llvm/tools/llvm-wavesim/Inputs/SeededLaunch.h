//===- SeededLaunch.h - A launch made from a recipe -------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A recipe is small and gives the same launch every time, so it is what a
/// search for new code keeps and changes.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_WAVESIM_INPUTS_SEEDEDLAUNCH_H
#define LLVM_TOOLS_LLVM_WAVESIM_INPUTS_SEEDEDLAUNCH_H

#include "Inputs/Filler.h"

namespace llvm::wavesim {

enum class Occupancy { Full, Prefix, Scattered, Few, Two, One };

struct Recipe {
  /// The launch to start from, as for makeLaunch.
  uint64_t Seed = 0;
  unsigned Index = 0;
  /// If set, the launch has these lanes and tame values instead.
  std::optional<Occupancy> TameLanes = std::nullopt;
  Spread Variety = Spread::Lanes;
  std::optional<uint64_t> Scene = std::nullopt;
  DenseMap<Site, Pin> Pins = DenseMap<Site, Pin>();
};

struct MadeLaunch {
  static Expected<std::unique_ptr<MadeLaunch>>
  make(const Roles &Uses, unsigned WaveSize, const Recipe &From);

  Launch Inputs;
  /// Completes Inputs while the reference runs them.
  std::optional<Filler> Supply;
};

} // namespace llvm::wavesim

#endif // LLVM_TOOLS_LLVM_WAVESIM_INPUTS_SEEDEDLAUNCH_H
