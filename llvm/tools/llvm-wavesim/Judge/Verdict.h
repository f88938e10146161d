//===- Verdict.h - The answer for a function or a file ----------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_WAVESIM_JUDGE_VERDICT_H
#define LLVM_TOOLS_LLVM_WAVESIM_JUDGE_VERDICT_H

#include "llvm/ADT/StringRef.h"
#include <string>

namespace llvm::wavesim {

struct Verdict {
  /// A file gets the last of its functions' kinds in this order.
  enum Kind { Right, Unjudged, Crash, BrokenRule, Hang, Wrong };

  Kind K = Right;
  /// One line of summary, then any lines of detail.
  std::string Cause = {};

  bool isFault() const { return K >= BrokenRule; }
  int getExitCode() const { return K == Right ? 0 : isFault() ? 1 : 2; }
  StringRef getSummary() const { return StringRef(Cause).split('\n').first; }
  StringRef getWord() const {
    static constexpr StringLiteral Words[] = {"right", "unjudged", "crash",
                                              "rule",  "hang",     "wrong"};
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
