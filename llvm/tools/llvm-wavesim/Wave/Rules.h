//===- Rules.h - Breaches of the hardware's rules ---------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The simulated wave computes the right values even where a chip would not, so
/// a breach of one of these rules does not stop it. The first breach of each
/// rule is kept.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_WAVESIM_WAVE_RULES_H
#define LLVM_TOOLS_LLVM_WAVESIM_WAVE_RULES_H

#include "Wave/ExecHistory.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/ADT/Twine.h"
#include <bitset>
#include <optional>
#include <string>
#include <vector>

namespace llvm::wavesim::gcn {

enum class Rule : uint8_t {
#define RULE(Id, Name, Fault, Cure) Id,
#include "Wave/Rules.def"
  NumRules
};

using RuleSet = std::bitset<size_t(Rule::NumRules)>;

/// The rule called \p Name, or every rule for "all".
std::optional<RuleSet> findRules(StringRef Name);
StringRef getRuleName(Rule R);

struct Breach {
  Rule Broken;
  std::string Report;
  Moment At;
};

class Breaches {
public:
  /// What is noted from now on happens in this step.
  void setStep(uint64_t Number) { Step = Number; }
  /// \p Second breaks \p R because of \p First, which may be null. \p Cure is
  /// for a rule that has no fixed one.
  void note(Rule R, const Inst *First, const Inst &Second,
            const Twine &Cure = "");
  /// Notes a breach if \p Between wait states are fewer than \p Due.
  void require(Rule R, const Inst &First, const Inst &Second, unsigned Due,
               unsigned Between);

  /// In the order in which they happened.
  const std::vector<Breach> &get() const { return List; }

private:
  uint64_t Step = 0;
  RuleSet Seen;
  std::vector<Breach> List;
};

} // namespace llvm::wavesim::gcn

#endif // LLVM_TOOLS_LLVM_WAVESIM_WAVE_RULES_H
