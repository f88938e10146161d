//===- Hazards.h - Hazards along the path of a wave -------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A checker sees each instruction that the wave runs, whatever exec is, and in
/// whichever function. It follows AMD's guides and Mesa's notes, and shares
/// nothing with the compiler's hazard recognizer. Where the sources differ on a
/// hazard, it rejects only what all of them forbid.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_WAVESIM_WAVE_HAZARDS_H
#define LLVM_TOOLS_LLVM_WAVESIM_WAVE_HAZARDS_H

#include "Wave/Chip.h"
#include "Wave/Inst.h"
#include "Wave/Rules.h"

namespace llvm::wavesim::gcn {

class HazardChecker {
public:
  HazardChecker(const Chip &C, Breaches &Log) : C(C), Log(Log) {}
  virtual ~HazardChecker() = default;

  /// \p I is about to run.
  virtual void step(const Inst &I) = 0;
  /// The wave has run code that is not known.
  virtual void assumeCaller() {}

protected:
  const Chip &C;
  Breaches &Log;
};

using HazardCheckers = SmallVector<std::unique_ptr<HazardChecker>, 3>;

/// The checkers for one wave of \p C.
HazardCheckers createHazardCheckers(const Chip &C, Breaches &Log);

/// Each of these adds what its file has for \p C, if anything.
void addWaitStateChecker(const Chip &C, Breaches &Log, HazardCheckers &To);
void addGFX10Checker(const Chip &C, Breaches &Log, HazardCheckers &To);
void addScalarWriteChecker(const Chip &C, Breaches &Log, HazardCheckers &To);
void addVectorPipeChecker(const Chip &C, Breaches &Log, HazardCheckers &To);

/// The wait states that a rule asks for between two instructions.
struct Distance {
  Rule R = Rule::MatrixResult;
  unsigned Due = 0;
};

/// No distance is longer.
constexpr unsigned LongestMatrixDistance = 19;

/// What the matrix unit of \p C asks for, if \p First is a VALU instruction.
Distance getMatrixDistance(const Chip &C, const Inst &First,
                           const Inst &Second);

} // namespace llvm::wavesim::gcn

#endif // LLVM_TOOLS_LLVM_WAVESIM_WAVE_HAZARDS_H
