//===- Compare.h - Holds a run against what is wanted -----------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A run is right if every lane lives or dies as wanted, every living lane
/// exports and returns what is wanted, no other lane exports, every buffer and
/// texel ends as wanted, and the events match. The first difference is
/// reported.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_WAVESIM_JUDGE_COMPARE_H
#define LLVM_TOOLS_LLVM_WAVESIM_JUDGE_COMPARE_H

#include "Judge/ExportRules.h"
#include "Launch.h"
#include "llvm/ADT/Twine.h"

namespace llvm::wavesim {

struct StatedLaunch;
struct StatedNumber;

class Comparison {
public:
  Comparison(const Function &F, const ExportRules &Rules, unsigned Generation,
             const Launch &L, const gcn::Run &Got)
      : F(F), Rules(Rules), Generation(Generation), L(L), Got(Got) {}

  Verdict against(const Outcome &Wanted) const;
  Verdict against(const StatedLaunch &Stated) const;

private:
  /// Where a difference comes from.
  struct Origin {
    std::string Text;
    gcn::Moment At = {};
  };

  Origin writtenBy(gcn::Moment Writer) const;
  Origin notStored(unsigned Lane) const;
  Verdict differs(unsigned Lane, const Twine &What, const Twine &Wanted,
                  const Twine &Found, const Origin &From) const;
  Verdict checkFate(unsigned Lane, bool Killed, unsigned WantedDone) const;
  Verdict checkValues(unsigned Lane, const LaneOutcome &Wanted) const;
  Verdict checkValues(unsigned Lane, ArrayRef<StatedNumber> Wanted) const;
  Verdict checkInactive(unsigned Lane) const;
  Verdict checkBuffer(unsigned Index, const BufferOutcome &Wanted) const;
  Verdict checkTexels(const Outcome &Wanted) const;

  const Function &F;
  const ExportRules &Rules;
  unsigned Generation;
  const Launch &L;
  const gcn::Run &Got;
};

/// The bits of exports, results, written memory and messages that a run has to
/// get right.
uint64_t countComparedBits(const Outcome &Wanted);
uint64_t countComparedBits(const StatedLaunch &Stated);

/// Holds the reference's outcome against the results that a file states.
Verdict checkReference(const StatedLaunch &Stated, const Outcome &Reference);

} // namespace llvm::wavesim

#endif // LLVM_TOOLS_LLVM_WAVESIM_JUDGE_COMPARE_H
