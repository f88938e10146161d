//===- ExportRules.h - How a pixel shader must end --------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A pixel shader's wave hands its pixels on exactly once: with a done export,
/// which is its last, or by returning to an epilog. The lanes in exec at that
/// moment are the ones that live. The compiler is blamed only for what the IR
/// does not itself ask for.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_WAVESIM_JUDGE_EXPORTRULES_H
#define LLVM_TOOLS_LLVM_WAVESIM_JUDGE_EXPORTRULES_H

#include "Judge/Verdict.h"
#include "Wave/Run.h"
#include <bitset>

namespace llvm {
class Function;
} // namespace llvm

namespace llvm::wavesim {

namespace gcn {
struct Chip;
} // namespace gcn

class ExportRules {
public:
  ExportRules(const Function &F, const gcn::Chip &C);

  /// Whether every lane that returns has taken part in a done export.
  bool isDoneOnAllPaths() const { return DoneOnAllPaths; }

  /// The event that tells which lanes live, if the run has one that counts.
  const gcn::Handover *findHandover(const gcn::Run &R,
                                    unsigned WantedDone) const;

  /// \p WantedDone is the number of done exports that living lanes make in the
  /// IR. \p NumKilled of the \p NumLanes lanes are killed.
  Verdict check(const gcn::Run &R, unsigned WantedDone, unsigned NumKilled,
                unsigned NumLanes) const;

private:
  void findSingleExports(const Function &F, const gcn::Chip &C);
  Verdict checkSingleExports(const gcn::Run &R) const;

  bool IsPixelShader;
  bool DoneOnAllPaths = true;
  bool ExportsAfterDone = false;
  /// Killed lanes are discarded only by an export with the vm bit.
  bool NeedsValidMask;
  /// A wave with no lane left must still export.
  bool NeedsNullExport;
  /// The targets that the chip takes once, and that the IR exports once.
  std::bitset<64> SingleTargets;
  /// The chip wants one exec for all exports, and the IR has the same lanes.
  bool NeedsOneExec = false;
};

} // namespace llvm::wavesim

#endif // LLVM_TOOLS_LLVM_WAVESIM_JUDGE_EXPORTRULES_H
