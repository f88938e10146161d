//===- Finding.h - All that is known of a function --------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Every form of output is made from findings, so none can disagree with
/// another. A finding refers to the function and to its code, which must
/// outlive it.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_WAVESIM_JUDGE_FINDING_H
#define LLVM_TOOLS_LLVM_WAVESIM_JUDGE_FINDING_H

#include "Judge/Drawing.h"
#include "Judge/Verdict.h"
#include "Reference/Reference.h"
#include "Wave/Rules.h"

namespace llvm::wavesim {

struct Tally {
  unsigned Launches = 0;
  /// Instructions that the waves executed, and the memory accesses among them.
  uint64_t Steps = 0, MemorySteps = 0;
  unsigned Skipped = 0;
  /// How many of the machine instructions have run in a compared launch.
  uint64_t InstsRun = 0, Insts = 0;
  /// Bits of output that were compared.
  uint64_t Bits = 0;

  Tally &operator+=(const Tally &Other);
};

/// Why the IR has no outcome on some launch.
struct Refusal {
  ReferenceError::Kind K;
  std::string Message;
  SourceLocation Source;
};

struct Finding {
  const Function *F = nullptr;
  Verdict V = {};
  Tally Done = {};
  /// The gravest reason for which a launch was skipped.
  std::optional<Refusal> Skipped = std::nullopt;
  /// The named rules that some launch has broken, less the waived ones.
  gcn::RuleSet Broken = {};
  /// The buffers that the stated launch has left.
  std::vector<Buffer> Memory = {};
  /// If asked for: the launch that the verdict names, or else the first.
  std::optional<Drawing> Drawn = std::nullopt;
};

} // namespace llvm::wavesim

#endif // LLVM_TOOLS_LLVM_WAVESIM_JUDGE_FINDING_H
