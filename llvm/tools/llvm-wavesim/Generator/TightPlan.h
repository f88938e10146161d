//===- TightPlan.h - What a tight function is made of -----------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A tight function draws on two to four kinds of statement, so that they meet.
/// Its plan names only kinds that its stage and its chip have, and says which
/// of their forms have one defined result there.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_WAVESIM_GENERATOR_TIGHTPLAN_H
#define LLVM_TOOLS_LLVM_WAVESIM_GENERATOR_TIGHTPLAN_H

#include "Generator/Generator.h"
#include "Inputs/Random.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/IR/CallingConv.h"
#include <string>

namespace llvm::wavesim {

/// A kind of statement.
enum class Topic {
  Kill,
  Demote,
  Derivative,
  Sample,
  WholeQuad,
  WholeWave,
  Ballot,
  Atomic,
  Memory,
  Call,
  Message,
  ModeChange,
  ManyExits,
  Booleans,
};

/// The lanes that agree on every branch of the function's graph.
enum class Agreement { None, Quad, Wave };

struct TightPlan {
  CallingConv::ID Convention = CallingConv::AMDGPU_PS;
  /// How the results leave the function.
  ProgramKind Kind = ProgramKind::Exporting;
  SmallVector<Topic, 4> Topics;
  Agreement Branches = Agreement::None;
  /// Helper lanes may run the function.
  bool Helpers = false;
  /// The IR says which lanes run each block together. It does not for helpers,
  /// nor in an irreducible cycle.
  bool LanesAreKnown = false;
  /// Writable memory is reached through a generic pointer.
  bool FlatData = false;
  bool IsCallee = false;

  bool has(Topic T) const { return is_contained(Topics, T); }
  bool usesMemory() const { return has(Topic::Memory) || has(Topic::Atomic); }
  /// The topics, such as "kills, calls".
  std::string describe() const;

  /// The plan of an entry point whose graph is reducible.
  static TightPlan draw(Random &R, const ChipFeatures &Chip);
  /// The plan of the function that this one calls.
  TightPlan drawCallee(Random &R) const;
};

} // namespace llvm::wavesim

#endif // LLVM_TOOLS_LLVM_WAVESIM_GENERATOR_TIGHTPLAN_H
