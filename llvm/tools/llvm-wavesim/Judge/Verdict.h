//===- Verdict.h - The answer for a function or a file ----------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_WAVESIM_JUDGE_VERDICT_H
#define LLVM_TOOLS_LLVM_WAVESIM_JUDGE_VERDICT_H

#include "Wave/ExecHistory.h"
#include "llvm/ADT/StringRef.h"
#include <optional>
#include <string>

namespace llvm::wavesim {

/// What the report of a fault says, in parts. Each may be missing.
struct Evidence {
  /// The instruction that the report points to.
  gcn::Moment At;
  /// The one that last changed exec ahead of it.
  const gcn::Inst *ExecWriter = nullptr;
  std::optional<unsigned> Lane = std::nullopt;
  /// The output that differs, and its two values.
  std::string What = {}, Wanted = {}, Got = {};
  /// The name of the launch, and the lines that state it if it was made up.
  std::string Launch = {}, LaunchLines = {};
};

struct Verdict {
  /// A file gets the last of its functions' kinds in this order. Ran is for
  /// code that broke no rule, and had neither IR nor results to be held to.
  enum Kind { Right, Ran, Unjudged, Crash, BrokenRule, Hang, Wrong };

  Kind K = Right;
  /// One line of summary, then any lines of detail.
  std::string Cause = {};
  Evidence Shown = {};

  bool isFault() const { return K >= BrokenRule; }
  int getExitCode() const { return K <= Ran ? 0 : isFault() ? 1 : 2; }
  StringRef getSummary() const { return StringRef(Cause).split('\n').first; }
  StringRef getWord() const {
    static constexpr StringLiteral Words[] = {
        "right", "ran", "unjudged", "crash", "rule", "hang", "wrong"};
    return Words[K];
  }

  /// Keeps the graver of the two, or the earlier.
  void merge(const Verdict &Other) {
    if (Other.K > K)
      *this = Other;
  }
};

} // namespace llvm::wavesim

#endif // LLVM_TOOLS_LLVM_WAVESIM_JUDGE_VERDICT_H
